// A Moving AI scenario file, and how its rows fare on the open map.
import { batch, computed, effect, signal } from "@preact/signals";
import { ask } from "../engine/client.ts";
import type { Failure, Outcome, Scenario, Source } from "../engine/protocol.ts";
import { cave, reframe } from "./cave.ts";
import { tell } from "./notices.ts";

export const scenarioFile = signal<Source | undefined>(undefined);
export const scenarioFailure = signal<Failure | undefined>(undefined);
const rows = signal<Scenario[]>([]);

const map = computed(() => cave.problem.value.source);

/** The rows that name the open map. If none does, it may have been renamed, so all are offered. */
export const scenarios = computed(() => {
  const name = "name" in map.value ? map.value.name?.toLowerCase() : undefined;
  const named = rows.value.filter((row) => row.map.toLowerCase() === name);
  return named.length > 0 ? named : rows.value;
});

/** The outcomes so far, from the first row on. */
export const outcomes = signal<Outcome[]>([]);
export const running = signal<symbol | undefined>(undefined);

effect(() => {
  const file = scenarioFile.value;
  rows.value = [];
  scenarioFailure.value = undefined;
  if (!file) return;
  ask((engine) => engine.readScenarios(file)).then(
    (read) => {
      if (file === scenarioFile.value) rows.value = read;
    },
    (failure: Failure) => {
      if (file === scenarioFile.value) scenarioFailure.value = failure;
    },
  );
});

effect(() => {
  [map.value, rows.value];
  running.value = undefined;
  outcomes.value = [];
});

/** Searches a scenario, with the camera on its ends and room around them. */
export function pick({ start, goal, width, height, length = 0 }: Scenario): void {
  const span = Math.max(24, 2.2 * Math.max(Math.abs(start.x - goal.x), Math.abs(start.y - goal.y), length));
  const zoom = Math.max(width, height) / span;
  batch(() => {
    reframe({ part: 1, ends: [{ start, goal }, {}], moves: undefined, countStart: false });
    if (zoom > 1 && Math.max(start.x, goal.x) < width && Math.max(start.y, goal.y) < height)
      cave.camera.value = { x: (start.x + goal.x + 1) / 2 / width, y: (start.y + goal.y + 1) / 2 / height, zoom };
  });
}

export async function runAll(): Promise<void> {
  const ROWS_PER_CALL = 200;
  const turn = Symbol();
  running.value = turn;
  outcomes.value = [];
  while (running.value === turn && outcomes.value.length < scenarios.value.length) {
    const next = scenarios.value.slice(outcomes.value.length, outcomes.value.length + ROWS_PER_CALL);
    const found = await ask((engine) => engine.runScenarios(map.value, next)).catch(tell);
    if (running.value !== turn || !found) break;
    outcomes.value = [...outcomes.value, ...found];
  }
  if (running.value === turn) running.value = undefined;
}
