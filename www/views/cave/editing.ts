// Painting cells and moving the ends. Each gesture is one edit, which grows as the pointer moves.
import { computed, signal } from "@preact/signals";
import type { CaveScene, Edit, End, Part, Point } from "../../engine/protocol.ts";
import { notice } from "../../state/notices.ts";
import { cave } from "./state.ts";
import { words } from "./words/index.ts";

/** A cost to paint, or a wall. */
export type Brush = number | "wall";

export const chosenBrush = signal<Brush | undefined>(undefined);

/** A number as it is typed in the field that only a matrix has. */
export const typedCost = signal("");

export const hasCostField = computed(() => (cave.scene.value?.brushes[1] ?? 0) > 9);
export const hasWalls = computed(() => cave.scene.value?.brushes[2] ?? true);

/** The brush in force, which is always one that is on show. While there is none, dragging moves the camera. */
export const brush = computed((): Brush | undefined => {
  if (chosenBrush.value !== undefined && hasCostField.value && typedCost.value) return Number(typedCost.value);
  return chosenBrush.value === "wall" && !hasWalls.value ? 9 : chosenBrush.value;
});

/** An end goes to the last open cell of this many. If they are all walls, it goes back. */
const DRAG_MEMORY = 24;

/** A second part that is not tiled has the cells of the first. */
const editedPart = ({ rules }: CaveScene): Part => (rules.isTiled ? 2 : 1);

/** Returns a function that takes each new place of the pointer. */
function follow(editOf: (through: Point[]) => Edit, first: Point[] = []): (cell: Point) => void {
  const [{ input }, update] = [cave.problem.value, cave.beginGesture()];
  const part = cave.scene.value?.part ?? 1;
  let through = first;
  return (cell) => {
    if (cell.x === through.at(-1)?.x && cell.y === through.at(-1)?.y) return;
    through = [...through, cell];
    const edit = editOf(through);
    // Part 1 may be standing in for a part 2 that this edit brings back.
    update({ input: { ...input, edits: [...input.edits, edit] }, part });
  };
}

export function moveEnd(end: End): ((cell: Point) => void) | undefined {
  const scene = cave.scene.value;
  if (!scene) return undefined;
  const drag = (through: Point[]): Edit => {
    return {
      kind: "drag",
      part: editedPart(scene),
      end,
      through: [through[0], ...through.slice(1).slice(-DRAG_MEMORY)],
    };
  };
  return follow(drag, [scene[end]]);
}

export function stroke(paint: Brush): ((cell: Point) => void) | undefined {
  if (!cave.scene.value) return undefined;
  const [part, { brushes }] = [editedPart(cave.scene.value), cave.scene.value];
  const [cost, [least, most]] = [paint === "wall" ? undefined : paint, brushes];
  if (cost === undefined || (Number.isInteger(cost) && cost >= least && cost <= most))
    return follow((through) => ({ kind: "stroke", part, through, cost }));
  notice.value = { text: () => words.value.edit.badCost(least, most) };
  return undefined;
}

/** Takes back the edits that pass a test, in a way that can be undone. */
export function dropEdits(test: (edit: Edit) => boolean): (() => void) | undefined {
  const { input } = cave.problem.value;
  const edits = input.edits.filter((edit) => !test(edit));
  return edits.length < input.edits.length ? () => cave.commit({ input: { ...input, edits } }, "end") : undefined;
}
