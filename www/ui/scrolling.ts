// Brings into view what may have opened below the fold, and keeps in view what is pinned.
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

/** Gives an element's height to its parent as a CSS variable, so that another can be pinned just below it. */
export function useHeightVariable(element: RefObject<HTMLElement | null>, name: string): void {
  useEffect(() => {
    const box = element.current as HTMLElement;
    const observer = new ResizeObserver(() => box.parentElement?.style.setProperty(name, `${box.offsetHeight}px`));
    observer.observe(box);
    return () => observer.disconnect();
  }, [element, name]);
}
