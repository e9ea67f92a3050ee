// Problems that are ready to watch, and a small picture of each, painted by the engine itself.
import { ask, newId } from "../engine/client.ts";
import { goTo } from "./address.ts";
import { FIT, layOut, type Pair, viewportOf } from "./camera.ts";
import { palette } from "./palette.ts";
import type { Cue } from "./playback.ts";
import { withFiles } from "./sessions.ts";
import type { AnyView, View } from "./view.ts";

export interface Example<Problem = object> {
  id: string;
  /** Its title, and what to watch in one sentence. */
  wording(): string[];
  /** What it changes of its view's first problem. */
  problem: Partial<Problem>;
  cue?: Cue;
  /** How far along the timeline its picture is, from 0 to 1. */
  pictureAt?: number;
}

const examples = new Map<AnyView, Example[]>();

export function addExamples<Problem extends object, Scene, Place, Facts>(
  view: View<Problem, Scene, Place, Facts>,
  added: Example<Problem>[],
): void {
  examples.set(view, [...examplesOf(view), ...added]);
}

export const examplesOf = (view: AnyView): Example[] => examples.get(view) ?? [];

export function openExample(view: AnyView, { problem, cue = view.design.cue }: Example): void {
  goTo(view);
  view.reframe();
  // A race is explained from the challenger's side.
  view.chosenPane.value = 1;
  view.replace({ ...view.design.problem, ...problem }, cue);
}

let painting: Promise<unknown> = Promise.resolve();

/** Pictures take turns, since the examples of a view share one slot in the worker. */
export function pictureOf(view: AnyView, example: Example, size: Pair): Promise<ImageBitmap> {
  const picture = painting.then(() => paint(view, example, size));
  painting = picture.catch(() => {});
  return picture;
}

async function paint({ design }: AnyView, example: Example, [width, height]: Pair): Promise<ImageBitmap> {
  const [session, whole] = [newId(), { ...design.problem, ...example.problem }];
  const problem = design.forEngine?.(whole, false) ?? whole;
  const opening = { session, kind: design.name, slot: `${design.name} example`, problem };
  const scene = await ask((engine) => withFiles((files) => engine.open(opening, files, session)));
  const length = design.phases(scene).reduce((sum, phase) => sum + phase.length, 0);
  // Panes are painted one over another, so a race shows its challenger.
  const world = design.world(scene);
  const [pane] = layOut({ ...world, panes: 1 }, [width, height], FIT);
  const panes = new Array(world.panes).fill(viewportOf(pane, 1, 1));
  const taken = Math.round(length * (example.pictureAt ?? 0.6));
  const frame = { panes, palette: palette.value, taken, reveal: 1, tree: false, queue: 0 };
  const look = { ...(design.look(scene) as object), selected: undefined, hovered: undefined };
  return (await ask((engine) => engine.frame({ session, width, height, frame, look }))).bitmap;
}
