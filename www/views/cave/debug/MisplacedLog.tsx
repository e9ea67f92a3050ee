// A log of plain numbers is also a matrix, so one that is pasted as the input gets an answer.
import type { JSX } from "preact";
import { Button } from "../../../ui/controls/buttons.tsx";
import { cave, lastOpened } from "../state.ts";
import { words } from "../words/index.ts";
import { judgePrintout } from "./state.ts";

/** A place, a direction, a run and a distance. */
const MOST_FIELDS = 5;
const FEWEST_LINES = 20;

export function MisplacedLog(): JSX.Element | null {
  const [t, input, { source, replaced } = {}] = [words.value.cave, cave.scene.value?.input, lastOpened.value];
  const hasShape = input?.format === "matrix" && input.width <= MOST_FIELDS && input.height >= FEWEST_LINES;
  if (!hasShape || !replaced || source !== cave.problem.value.input.source || "seed" in source) return null;
  const move = (): void => {
    cave.replace(replaced, "end");
    judgePrintout(source);
  };
  return (
    <div class="finding">
      <p>{t.maybeLog}</p>
      <Button kind="link" label={t.debugLog} onClick={move} />
    </div>
  );
}
