// The cave view's problem, and the ways to replace it.
import { batch, computed, signal } from "@preact/signals";
import { work } from "../engine/client.ts";
import type { CaveProblem, CaveScene, Part, Point, Source } from "../engine/protocol.ts";
import { FIT } from "./camera.ts";
import { notice } from "./notices.ts";
import type { Cue } from "./playback.ts";
import { PRESETS, type PresetName } from "./presets.ts";
import { View } from "./view.ts";

export const cave = new View<CaveProblem, CaveScene, Point>(
  "cave",
  { ...PRESETS.cave, part: 1, countStart: false, ends: [{}, {}] },
  "play",
  (id, problem) => work("solve", (engine) => engine.openCave(id, problem)),
  (scene) => [{ length: Math.max(...scene.runs.map((run) => run.length)), share: 1 }],
);

const chosenPane = signal(0);

/** Of two searches side by side, the one that the panels describe. */
export const pane = computed(() => Math.min(chosenPane.value, (cave.scene.value?.runs.length ?? 1) - 1));

export function choosePane(index: number): void {
  chosenPane.value = index;
}

/** Earlier problems to undo to, and undone ones to redo. */
export const history = signal<{ past: CaveProblem[]; future: CaveProblem[] }>({ past: [], future: [] });

const UNDO_DEPTH = 100;

/** Makes the present problem the one that undo returns to. */
export function remember(): void {
  // Large inputs are heavy to keep, so only the latest few are.
  const depth = cave.problem.value.source.kind === "file" ? 8 : UNDO_DEPTH;
  history.value = { past: [...history.value.past, cave.problem.value].slice(-depth), future: [] };
}

export function travel(direction: "undo" | "redo"): void {
  const { past, future } = history.value;
  const target = (direction === "undo" ? past : future).at(-1);
  if (!target) return;
  const now = cave.problem.value;
  history.value =
    direction === "undo"
      ? { past: past.slice(0, -1), future: [...future, now] }
      : { past: [...past, now], future: future.slice(0, -1) };
  cave.change({ source: target.source, ends: target.ends, moves: target.moves }, "end");
}

/** Changes what is shown in a way that makes the old camera and selection meaningless. */
export function reframe(changes: Partial<CaveProblem>, cue: Cue = "play"): void {
  batch(() => {
    cave.camera.value = FIT;
    cave.selected.value = undefined;
    cave.hovered.value = undefined;
    cave.change(changes, cue);
  });
}

/** Shows a part at its end. Gives that problem once it is solved, by when the user may have set another. */
export async function showPart(part: Part): Promise<CaveProblem> {
  reframe({ part }, "end");
  const problem = cave.problem.value;
  await cave.solved;
  return problem;
}

/** Opens a new input. Ends and moves that were chosen for the old one do not carry over. */
export function open(source: Source, changes: Partial<CaveProblem> = {}, cue: Cue = "play"): void {
  notice.value = undefined;
  remember();
  reframe({ source, ends: [{}, {}], moves: undefined, ...changes }, cue);
}

export function openPreset(name: PresetName): void {
  const { source, algorithms } = PRESETS[name];
  // A race is explained from A*'s side, and a lesson waits for its teacher.
  choosePane(algorithms.length - 1);
  open(source, { algorithms, part: 1, countStart: false }, name === "teaching" ? 1 : "play");
}
