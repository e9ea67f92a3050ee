// In the cave a tap inspects, and a drag paints or moves an end.
import { batch } from "@preact/signals";
import type { End, Point } from "../../engine/protocol.ts";
import type { Pair } from "../../state/camera.ts";
import { embedded } from "../../state/settings.ts";
import { bringIntoView } from "../../state/stage.ts";
import { explaining } from "../../state/view.ts";
import type { Tool, Touch } from "../../ui/gestures.ts";
import { brush, moveEnd, stroke } from "./editing.ts";
import { cave } from "./state.ts";

function nearestCell(at: Pair): Point {
  const size = cave.scene.value?.size ?? [1, 1];
  const [x, y] = at.map((position, axis) => Math.max(0, Math.min(size[axis] - 1, Math.floor(position))));
  return { x, y };
}

function cellUnder({ at }: Touch): Point | undefined {
  const cell = nearestCell(at);
  return cell.x === Math.floor(at[0]) && cell.y === Math.floor(at[1]) ? cell : undefined;
}

function endUnder({ at: [x, y], reach }: Touch): End | undefined {
  const scene = cave.scene.value;
  const isNear = (end: Point): boolean =>
    Math.max(Math.abs(end.x + 0.5 - x), Math.abs(end.y + 0.5 - y)) <= Math.max(0.5, reach * 0.7);
  return (
    scene &&
    (["goal", "start"] as const).find((end) => scene.rules.ends[Number(end === "goal")] === 1 && isNear(scene[end]))
  );
}

/** Selects a cell, and makes sure that it can be seen at `scale` pixels a cell or closer. */
export function inspect({ x, y }: Point, scale?: number): void {
  const cell = { x, y };
  batch(() => {
    cave.selected.value = cell;
    explaining.value = true;
    bringIntoView([cell.x + 0.5, cell.y + 0.5], scale);
  });
}

export const caveTool: Tool = {
  grab(touch) {
    const end = endUnder(touch);
    const follow = end ? moveEnd(end) : brush.value !== undefined && cellUnder(touch) ? stroke(brush.value) : undefined;
    if (!follow || embedded.value) return undefined;
    if (!end) follow(nearestCell(touch.at));
    return ({ at }) => follow(nearestCell(at));
  },

  tap(touch) {
    if (brush.value !== undefined || embedded.value) return;
    const cell = cellUnder(touch);
    cave.chosenPane.value = touch.pane;
    if (cell) inspect(cell);
    else cave.selected.value = undefined;
  },

  hover(touch) {
    if (touch && endUnder(touch)) return "move";
    return brush.value === undefined ? "" : "crosshair";
  },

  nudge([across, down]) {
    const from = cave.selected.value;
    inspect(from ? nearestCell([from.x + across, from.y + down]) : (cave.scene.value?.start ?? { x: 0, y: 0 }));
  },

  act() {
    if (cave.selected.value && brush.value !== undefined) stroke(brush.value)?.(cave.selected.value);
  },
};
