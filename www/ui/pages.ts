// The views that there are. Each folder under views/ gives one, from its index.tsx.
import type { JSX } from "preact";
import { type AnyView, activeView } from "../state/view.ts";
import type { Commentary } from "./commentary.ts";

export interface Page {
  view: AnyView;
  title(): string;
  commentary: Commentary;
  Content(): JSX.Element;
}

export const pages: Page[] = [];

export const activePage = (): Page | undefined => pages.find(({ view }) => view === activeView.value);

export function addPage(page: Page): void {
  pages.push(page);
  pages.sort((one, other) => one.view.design.order - other.view.design.order);
}
