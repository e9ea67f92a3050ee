// The cave view's problem, and the ways to replace it.
import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import type * as engine from "../../engine/protocol.ts";
import { download, downloadSource, textSource } from "../../state/files.ts";
import { tell } from "../../state/notices.ts";
import { count, label, point, source } from "../../state/schemas.ts";
import { View } from "../../state/view.ts";

export const GRID_ALGORITHMS = ["dijkstra", "astar", "bidirectional", "bfs", "greedy", "jps"] as const;

export const PUZZLES = ["chiton", "hill-climb", "crucible", "reindeer", "path-sum"] as const;
export const DIRECTIONS = ["left", "up", "right", "down"] as const;

const part = v.picklist([1, 2]);
const through = v.array(point);

const Input = v.object({
  source: v.union([
    source,
    v.object({ kind: v.picklist(["random", "maze"]), size: count, seed: count, preset: label }),
    v.object({ kind: v.literal("example"), puzzle: v.picklist(PUZZLES), size: count, seed: count, preset: label }),
  ]),
  walls: v.optional(v.array(v.pipe(v.number(), v.safeInteger()))),
  image: v.optional(
    v.object({
      threshold: v.optional(v.pipe(count, v.maxValue(255))),
      invert: v.optional(v.boolean()),
      costs: v.optional(v.boolean()),
    }),
  ),
  edits: v.array(
    v.variant("kind", [
      v.object({ kind: v.literal("stroke"), part, through, cost: v.optional(count) }),
      v.object({ kind: v.literal("drag"), part, through, end: v.picklist(["start", "goal"]) }),
    ]),
  ),
});

const OwnRules = v.object({
  turnCost: v.optional(count),
  facing: v.optional(v.picklist(DIRECTIONS)),
  straight: v.optional(v.object({ min: v.optional(count), max: v.optional(count) })),
  climb: v.optional(count),
  without: v.optional(v.array(v.picklist(DIRECTIONS))),
});

const Problem = v.object({
  input: Input,
  part,
  algorithms: v.pipe(v.array(v.picklist(GRID_ALGORITHMS)), v.minLength(1), v.maxLength(2)),
  moves: v.optional(v.picklist(["four", "eight"])),
  countStart: v.boolean(),
  weight: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1000))),
  rules: v.optional(v.union([v.picklist(PUZZLES), OwnRules])),
  showsCheapest: v.optional(v.boolean()),
  debug: v.optional(
    v.object({
      printout: v.optional(source),
      answer: v.optional(v.number()),
      probeResult: v.optional(v.number()),
      leads: v.boolean(),
      suspect: v.optional(count),
      showsCosts: v.optional(v.boolean()),
    }),
  ),
});

const outcome = v.object({
  cost: v.optional(v.number()),
  agreement: v.picklist(["matches", "differs", "blocked", "other-map"]),
});

/** A scenario file, with the outcome of each row that has been run, and the map that they were run on. */
const ScenarioWork = v.object({
  file: v.optional(source),
  results: v.optional(v.object({ map: v.string(), outcomes: v.array(v.nullish(outcome)) })),
});

export type Problem = v.InferOutput<typeof Problem>;
export type GridSource = Problem["input"]["source"];

export const scenarioWork = signal<v.InferOutput<typeof ScenarioWork>>({});

/** The puzzles that the user has picked, as against those that came with an example or a link. */
export const pickedPuzzles = signal<engine.Puzzle[]>([]);

export const cave: View<Problem, engine.CaveScene, engine.Point, engine.CaveFacts> = new View({
  name: "cave",
  order: 1,
  problem: {
    input: { source: { kind: "random", size: 100, seed: 15, preset: "cave" }, edits: [] },
    part: 1,
    algorithms: ["dijkstra"],
    countStart: false,
  },
  cue: "play",
  schemas: { problem: Problem, place: point },
  extras: {
    scenarios: { state: scenarioWork, schema: ScenarioWork, isLocal: true },
    pickedPuzzles: { state: pickedPuzzles, schema: v.array(v.picklist(PUZZLES)), isLocal: true },
  },
  // A printout that crashes the engine must not take the answers with it.
  forEngine: (problem, hasCrashed): engine.CaveProblem => (hasCrashed ? { ...problem, debug: undefined } : problem),
  // A printout changes no answer.
  outlasts: (solved, next) => JSON.stringify({ ...solved, debug: 0 }) === JSON.stringify({ ...next, debug: 0 }),
  phases: ({ runs }) => [{ length: Math.max(...runs.map((run) => run.length)), share: 1 }],
  world: ({ size, runs }) => ({ size, panes: runs.length, closest: 150, reveals: true }),
  look: (): engine.CaveLook => ({ selected: cave.selected.value, hovered: cave.hovered.value }),
  runLength: ({ runs }, pane) => runs[pane]?.length,
  takes: {
    grid: (grid) => open(grid),
    image: (image) => open(image),
    scenarios: (file) => (scenarioWork.value = { file }),
  },
  paste: (text) => open(textSource(text)),
  download: downloadInput,
});

function downloadInput(): void {
  const [{ source }, printout] = [cave.problem.value.input, cave.problem.value.debug?.printout];
  if (printout) downloadSource(printout, "printout.txt");
  if (!cave.scene.value?.input.isRewritten && !("seed" in source)) downloadSource(source, "input.txt");
  else
    cave.ask<string>("text" satisfies engine.CaveRequest).then((text) => download(new Blob([text]), "input.txt"), tell);
}

export function showPart(part: engine.Part): void {
  batch(() => {
    if (cave.scene.value?.rules.puzzle === "chiton") cave.reframe();
    const { debug } = cave.problem.value;
    cave.change({ part, debug: debug && { ...debug, leads: false } }, "play");
  });
}

/** The last input that was opened, and the problem that it replaced. */
export const lastOpened = signal<{ source: GridSource; replaced: Problem } | undefined>(undefined);

/** Only the engine can say whether a puzzle suits an input, once it has read it. */
function dropUnsuitedPuzzle(): void {
  if (cave.scene.value?.rules.misfit) cave.change({ rules: undefined }, "play");
}

/** Opens a new input. Of what would change its answers, only a puzzle that the user picked carries over. */
export function open(source: GridSource): void {
  const rules = pickedPuzzles.value.find((puzzle) => puzzle === cave.problem.value.rules);
  batch(() => {
    cave.reframe();
    lastOpened.value = { source, replaced: cave.problem.value };
    cave.commit(
      {
        input: { source, edits: [] },
        moves: undefined,
        countStart: false,
        rules,
        debug: undefined,
      },
      "play",
    );
  });
  if (rules) cave.settled().then(dropUnsuitedPuzzle, tell);
}

/** Takes the text as the user has changed it. It holds every edit already, but for the ends of part 2. */
export function retype(text: string, gesture: unknown): void {
  const { source, walls, edits } = cave.problem.value.input;
  const input = {
    source: textSource(text, "name" in source ? source.name : undefined),
    walls: cave.scene.value?.input.isRewritten ? undefined : walls,
    edits: edits.filter((edit) => edit.kind === "drag" && edit.part === 2),
  };
  cave.commit({ input }, "play", gesture);
}
