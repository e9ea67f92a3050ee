// Loads every view. Each adds itself to the page.
import.meta.glob("./*/index.tsx", { eager: true });
