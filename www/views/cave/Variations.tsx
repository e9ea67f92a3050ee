// Whatever makes the answers differ from the input's own, each with a way to take it back.
import type { JSX } from "preact";
import type { Variation } from "../../engine/protocol.ts";
import { Icon } from "../../ui/Icon.tsx";
import { dropEdits } from "./editing.ts";
import { cellName } from "./format.ts";
import { cave } from "./state.ts";
import { words } from "./words/index.ts";

function describe(variation: Variation, hasParts: boolean): [text: string, reset?: () => void] {
  const [t, { input }] = [words.value.cave, cave.problem.value];
  switch (variation.kind) {
    case "walls":
      return [t.walls(variation.values), () => cave.commit({ input: { ...input, walls: undefined } }, "play")];
    case "painted":
      return [t.painted, dropEdits((edit) => edit.kind === "stroke")];
    case "ends": {
      const { part, start, goal } = variation;
      const text = (hasParts ? `${t.part(part)}: ` : "") + t.ends(cellName(start), cellName(goal));
      return [text, dropEdits((edit) => edit.kind === "drag" && edit.part === part)];
    }
    case "moves":
      return [
        t.moveKinds[variation.moves],
        cave.problem.value.moves && (() => cave.commit({ moves: undefined }, "end")),
      ];
    case "counts-start":
      return [t.startCounted, () => cave.commit({ countStart: false }, "end")];
  }
}

/** The chip goes, so the focus moves to the answers. */
function takeBack(reset: () => void): void {
  document.querySelector<HTMLElement>(".answers :checked")?.focus();
  reset();
}

export function Variations(): JSX.Element | null {
  const scene = cave.scene.value;
  if (!scene?.variations.length) return null;
  return (
    <div class="chips" data-testid="variations">
      {scene.variations.map((variation) => {
        const [text, reset] = describe(variation, scene.rules.puzzle === "chiton");
        return reset ? (
          <button
            key={text}
            type="button"
            class="chip"
            aria-label={words.value.cave.reset(text)}
            onClick={() => takeBack(reset)}
          >
            {text}
            <Icon name="close" />
          </button>
        ) : (
          <span key={text} class="chip">
            {text}
          </span>
        );
      })}
    </div>
  );
}
