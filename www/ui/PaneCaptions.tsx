// The names of searches that stand side by side. Pressing one has the panels describe it.
import type { JSX } from "preact";
import { CAPTION } from "../state/camera.ts";
import { panes, view } from "../state/stage.ts";
import type { Commentary } from "./commentary.ts";

/** A world that runs up under its caption has the numbers of its columns along the top edge, this high. */
const RULER = 12;

/** A narrower pane has no room for a name and its counts on one line. */
const ONE_LINE_WIDTH = 400;

export function PaneCaptions({ commentary }: { commentary: Commentary }): JSX.Element | null {
  const [{ pane, chosenPane }, captions] = [view.value, commentary.panes?.() ?? []];
  if (captions.length < 2 || captions.length !== panes.value.length) return null;
  return (
    <>
      {panes.value.map(({ x, y, width, top }, index) => (
        <button
          key={x + y}
          type="button"
          class={`pane-caption ${width < ONE_LINE_WIDTH && captions[index][1] ? "two-lines" : ""}`}
          style={{ left: `${x + width / 2}px`, top: `${top < CAPTION ? y + RULER : y}px`, maxWidth: `${width - 6}px` }}
          aria-pressed={index === pane.value}
          onClick={() => (chosenPane.value = index)}
        >
          <b>{captions[index][0]}</b> {captions[index][1]}
        </button>
      ))}
    </>
  );
}
