// Painting cells and moving the ends. The search runs again as fast as the engine can follow.
import { signal } from "@preact/signals";
import { ask } from "../engine/client.ts";
import { type CaveProblem, type Ends, isSame, type Point } from "../engine/protocol.ts";
import { cave, open, remember } from "./cave.ts";
import { textSource } from "./files.ts";
import { tell } from "./notices.ts";

/** A cost to paint, or a wall. */
export type Brush = number | "wall";

/** While there is no brush, dragging moves the camera. */
export const brush = signal<Brush | undefined>(undefined);

let queue = Promise.resolve();

/** Runs an edit once the scene has caught up with those before it. */
function enqueue(edit: () => Promise<void>): void {
  queue = queue
    .then(() => cave.solved)
    .then(edit)
    .catch(tell);
}

function withEnds(part: number, changes: Ends): CaveProblem["ends"] {
  const [first, second] = cave.problem.value.ends;
  return part === 1 ? [{ ...first, ...changes }, second] : [first, { ...second, ...changes }];
}

/** Starts one undoable move of an end. The function returned takes each new place. */
export function moveEnd(end: keyof Ends): (point: Point) => void {
  let wanted: Point | undefined;
  let isRemembered = false;
  return (point) => {
    wanted = point;
    enqueue(async () => {
      const [scene, target] = [cave.scene.value, wanted];
      wanted = undefined;
      if (!scene || !target || isSame(target, scene[end])) return;
      if ((await ask((engine) => engine.costAt(target))) === undefined) return;
      if (!isRemembered) remember();
      isRemembered = true;
      cave.change({ ends: withEnds(scene.part, { [end]: target }) }, "end");
    });
  };
}

/** The cells from just after `from` to `to`, each beside the last. */
function cellsBetween(from: Point, to: Point): Point[] {
  const count = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (axis: keyof Point, index: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * (index + 1)) / count);
  return Array.from({ length: count }, (_, index) => ({ x: along("x", index), y: along("y", index) }));
}

/** Starts one undoable stroke. The function returned takes each new place. */
export function stroke(paint: Brush): (point: Point) => void {
  let pending: Point[] = [];
  let last: Point | undefined;
  let isRemembered = false;
  return (point) => {
    if (isSame(point, last)) return;
    pending = pending.concat(cellsBetween(last ?? point, point));
    last = point;
    enqueue(async () => {
      const scene = cave.scene.value;
      if (!scene) return;
      const { width, height, format } = scene.input;
      // A cell of part 2 is a copy of one in the input. The ends are never walled in.
      const inInput = ({ x, y }: Point): Point => ({ x: x % width, y: y % height });
      const ends = [scene.start, scene.goal].map(inInput);
      const points = pending.map(inInput).filter((cell) => paint !== "wall" || !ends.some((end) => isSame(cell, end)));
      pending = [];
      if (points.length === 0) return;
      const text = await ask((engine) => engine.edited(points, paint === "wall" ? undefined : paint));
      if (!isRemembered) remember();
      isRemembered = true;
      // Painting costs turns a maze or map into digits, which mark no ends and imply no moves.
      const implied =
        format === "maze" || format === "map"
          ? { moves: scene.moves, ends: withEnds(1, { start: scene.start, goal: scene.goal }) }
          : {};
      const { source } = cave.problem.value;
      cave.change({ source: textSource(text, "name" in source ? source.name : undefined), ...implied }, "end");
    });
  };
}

/** Cuts a single row of digits into rows of `width`. */
export function fold(width: number): void {
  enqueue(async () => {
    const row = await ask((engine) => engine.edited([], undefined));
    open(textSource(row.trim().replace(new RegExp(`.{${width}}`, "g"), "$&\n")));
  });
}
