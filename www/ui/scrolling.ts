// Brings into view what may have opened below the fold.
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { isNarrow, reducedMotion } from "../state/settings.ts";

/** Scrolls an element into view when it appears on a narrow screen, and whenever `content` changes. */
export function useRevealed(element: RefObject<HTMLElement | null>, content?: unknown): void {
  useEffect(() => {
    if (isNarrow.value) element.current?.scrollIntoView({ block: "nearest" });
  }, [element, content]);
}

/** Scrolls to a part of the page, gently unless the user asks for less motion. */
export function glideTo(selector: string, block?: ScrollLogicalPosition): void {
  document.querySelector(selector)?.scrollIntoView({ behavior: reducedMotion.value ? "auto" : "smooth", block });
}
