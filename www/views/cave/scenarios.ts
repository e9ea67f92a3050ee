// A Moving AI scenario file, and how its rows fare on the open map. It has a session of its own.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { ask, crash } from "../../engine/client.ts";
import type { Edit, Outcome, ScenariosProblem, ScenariosRequest, ScenariosScene } from "../../engine/protocol.ts";
import { tell } from "../../state/notices.ts";
import { type Outcome as Opened, Solver } from "../../state/solver.ts";
import { cave, scenarioWork } from "./state.ts";

/** A batch of rows is sized to take about this long. */
const BATCH_MS = 60;

const file = computed(() => scenarioWork.value.file);

/** The map as text, so that moving an end, which changes no row's length, does not count as another map. */
const map = computed(() => {
  const { source, walls, edits } = cave.problem.value.input;
  const cells = { source, walls, edits: edits.filter((edit) => edit.kind === "stroke") };
  // With sorted keys, it is the same after a reload.
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  return file.value ? JSON.stringify(cells, sorted) : "";
});

export const opened = signal<Opened<ScenariosProblem, ScenariosScene>>({});
export const running = signal<symbol | undefined>(undefined);

export const rows = computed(() => opened.value.solved?.scene.rows ?? []);

/** By row. Those that have not been run on this map are empty. */
export const outcomes = computed(() => {
  const { results } = scenarioWork.value;
  return results?.map === map.value ? results.outcomes : [];
});

const solver = new Solver<ScenariosProblem, ScenariosScene>(
  "scenarios",
  (problem) => problem,
  (outcome) => (opened.value = outcome),
);

effect(() => {
  const problem = file.value && { file: file.value, map: JSON.parse(map.value) };
  crash.value;
  untracked(() => {
    running.value = undefined;
    if (problem) solver.solve(problem, false);
  });
});

async function run(wanted: number[]): Promise<boolean> {
  const [session, runOn] = [opened.value.solved, map.value];
  if (!session || JSON.stringify(session.problem.map) !== runOn) return false;
  const request: ScenariosRequest = { run: wanted };
  const found = (await ask((engine) => engine.request(session.id, request)).catch(tell)) as Outcome[] | undefined;
  if (!found?.length || map.value !== runOn || file.value !== session.problem.file) return false;
  const all = [...outcomes.value];
  for (const [index, outcome] of found.entries()) all[wanted[index]] = outcome;
  scenarioWork.value = { file: file.value, results: { map: runOn, outcomes: all } };
  return true;
}

/** Searches a scenario, with the camera on its ends and room around them. */
export function pick(row: number): void {
  const [{ start, goal, width, height, length = 0 }, { input }] = [rows.value[row], cave.problem.value];
  const span = Math.max(24, 2.2 * Math.max(Math.abs(start.x - goal.x), Math.abs(start.y - goal.y), length));
  const zoom = Math.max(width, height) / span;
  const edits: Edit[] = [
    ...input.edits.filter((edit) => edit.kind === "stroke"),
    { kind: "drag", part: 1, end: "start", through: [start] },
    { kind: "drag", part: 1, end: "goal", through: [goal] },
  ];
  batch(() => {
    cave.reframe();
    cave.commit({ input: { ...input, edits }, part: 1, moves: "eight", countStart: false, rules: undefined }, "play");
    if (zoom > 1 && Math.max(start.x, goal.x) < width && Math.max(start.y, goal.y) < height)
      cave.camera.value = { x: (start.x + goal.x + 1) / 2 / width, y: (start.y + goal.y + 1) / 2 / height, zoom };
  });
  run([row]);
}

/** Runs the rows that have not been run. */
export async function runAll(): Promise<void> {
  const [turn, waiting] = [Symbol(), [...rows.value.keys()].filter((row) => !outcomes.value[row])];
  running.value = turn;
  for (let count = 1; running.value === turn && waiting.length > 0;) {
    const began = performance.now();
    if (!(await run(waiting.splice(0, count)))) break;
    count = performance.now() - began < BATCH_MS ? 2 * count : Math.ceil(count / 2);
  }
  if (running.value === turn) running.value = undefined;
}
