// Loads every view, and any examples beside it. Each adds itself to the page.
import.meta.glob(["./*/index.tsx", "./*/examples.ts"], { eager: true });
