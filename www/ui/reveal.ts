// On a phone, a panel that opens may be below the fold.
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { isNarrow } from "../state/settings.ts";

/** Scrolls an element into view when it appears on a narrow screen, and whenever `content` changes. */
export function useRevealed(element: RefObject<HTMLElement | null>, content?: unknown): void {
  useEffect(() => {
    if (isNarrow.value) element.current?.scrollIntoView({ block: "nearest" });
  }, [element, content]);
}
