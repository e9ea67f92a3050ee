// The state of some views as plain data, for links, the browser's history and the tab's session.
// A released version must open for ever: to change its meaning, raise the version and migrate.
import { batch } from "@preact/signals";
import * as v from "valibot";
import { camera, count } from "./schemas.ts";
import { fromVersion1 } from "./version1.ts";
import { type AnyView, explaining, showTree, views } from "./view.ts";

export const VERSION = 2;

export interface Snapshot {
  /** By name. */
  views: Record<string, Record<string, unknown> | undefined>;
  tree: boolean;
  explaining: boolean;
}

const LAST_STEP = 2 ** 32 - 1;

function savedOf(view: AnyView, withLocal: boolean): Record<string, unknown> {
  const { problem, playback, design } = view;
  const waiting = typeof playback.cue === "number" ? playback.cue : LAST_STEP;
  // While it plays, the step is read without being followed.
  const step = playback.direction.value === 0 ? playback.step.value : playback.step.peek();
  const extras = Object.entries(design.extras ?? {}).filter(([, extra]) => withLocal || !extra.isLocal);
  return {
    problem: problem.value,
    step: view.solved.value?.problem === problem.value ? step : waiting,
    camera: view.camera.value,
    selected: view.selected.value,
    pane: view.chosenPane.value,
    ...Object.fromEntries(extras.map(([name, { state }]) => [name, state.value])),
  };
}

export function snapshotOf(saved: AnyView[], withLocal: boolean): Snapshot {
  const entries = saved.map((view) => [view.design.name, savedOf(view, withLocal)]);
  return { views: Object.fromEntries(entries), tree: showTree.value, explaining: explaining.value };
}

function schemaOf({ design: { schemas, extras = {} } }: AnyView): v.GenericSchema {
  const others = Object.entries(extras).map(([name, { schema }]) => [name, v.optional(schema)]);
  const moment = { step: count, camera, selected: v.optional(schemas.place), pane: v.optional(count) };
  return v.optional(v.object({ problem: schemas.problem, ...moment, ...Object.fromEntries(others) }));
}

/** Data of any version up to this one as a snapshot, or nothing if it is damaged. */
export function readSnapshot(version: unknown, data: unknown): Snapshot | undefined {
  const schema = v.object({
    views: v.object(Object.fromEntries(views.map((view) => [view.design.name, schemaOf(view)]))),
    tree: v.boolean(),
    explaining: v.boolean(),
  });
  const read = v.safeParse(schema, version === 1 ? fromVersion1(data) : version === VERSION && data);
  return read.success ? (read.output as Snapshot) : undefined;
}

function resume(view: AnyView, saved: Record<string, unknown>, isUndoable: boolean): void {
  const [old, problem] = [view.problem.value, saved.problem as object];
  const present = v.safeParse(view.design.schemas.problem, old).output;
  if (JSON.stringify(present) !== JSON.stringify(problem) || !view.solved.value) {
    view.replace(problem, saved.step as number, isUndoable);
  } else {
    view.playback.seek(saved.step as number);
  }
  view.camera.value = saved.camera as AnyView["camera"]["value"];
  view.selected.value = saved.selected;
  view.chosenPane.value = (saved.pane as number | undefined) ?? 0;
  for (const [name, { state }] of Object.entries(view.design.extras ?? {})) {
    if (saved[name] !== undefined) state.value = saved[name];
  }
}

/** Puts each view that a snapshot holds as it was. What that replaces in a `visited` view can be undone. */
export function restore(snapshot: Snapshot, visited: Set<AnyView>): void {
  batch(() => {
    for (const view of views) {
      const saved = snapshot.views[view.design.name];
      if (saved) resume(view, saved, visited.has(view));
      if (saved) visited.add(view);
    }
    showTree.value = snapshot.tree;
    explaining.value = snapshot.explaining;
  });
}
