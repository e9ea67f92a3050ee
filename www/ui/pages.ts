// The views that there are. Each folder under views/ gives one, from its index.tsx.
import type { JSX } from "preact";
import type { AnyView } from "../state/view.ts";

export interface Page {
  view: AnyView;
  title(): string;
  Content(): JSX.Element;
}

export const pages: Page[] = [];

export function addPage(page: Page): void {
  pages.push(page);
  pages.sort((one, other) => one.view.design.order - other.view.design.order);
}
