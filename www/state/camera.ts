// The camera is kept in the world's own terms, so that a link shows the same place on any screen.
import type { Viewport } from "../engine/protocol.ts";

export type Pair = [number, number];

export interface Camera {
  /** The middle of the view, as shares of the world's width and height. */
  x: number;
  y: number;
  /** 1 fits the whole world. */
  zoom: number;
}

export const FIT: Camera = { x: 0.5, y: 0.5, zoom: 1 };

const MARGIN = 14;

/** Room above each of two panes for its caption. */
export const CAPTION = 34;

/** A pane's place on the canvas and the world's place in the pane, in CSS pixels. */
export type Pane = Omit<Viewport, "ratio">;

/** What there is to look at. */
export interface World {
  size: Pair;
  panes: number;
  /** The closest zoom, in pixels to a unit of the world. */
  closest: number;
  /** Whether the final path draws itself at the last step. */
  reveals: boolean;
}

function fitScale({ size, panes, closest }: World, [width, height]: Pair): number {
  const room = [width - 2 * MARGIN, height - 2 * MARGIN - (panes > 1 ? CAPTION : 0)];
  return Math.min(closest, Math.max(1, room[0]) / size[0], Math.max(1, room[1]) / size[1]);
}

/** The middle of a pane, below any caption. */
const middleOf = (world: World, [width, height]: Pair): Pair => [
  width / 2,
  (height + (world.panes > 1 ? CAPTION : 0)) / 2,
];

/** Splits the canvas whichever way shows the world larger, and aims each pane with the one camera. */
export function layOut(world: World, [width, height]: Pair, camera: Camera): Pane[] {
  const [beside, stacked]: Pair[] = [
    [width / world.panes, height],
    [width, height / world.panes],
  ];
  const isBeside = fitScale(world, beside) >= fitScale(world, stacked);
  const size = isBeside ? beside : stacked;
  const [scale, middle] = [Math.min(world.closest, fitScale(world, size) * camera.zoom), middleOf(world, size)];
  return Array.from({ length: world.panes }, (_, index) => ({
    x: isBeside ? index * size[0] : 0,
    y: isBeside ? 0 : index * size[1],
    width: size[0],
    height: size[1],
    scale,
    left: middle[0] - camera.x * world.size[0] * scale,
    top: middle[1] - camera.y * world.size[1] * scale,
  }));
}

/** The least and greatest scale for a pane. */
export function scaleRange(world: World, { width, height }: Pane): Pair {
  return [fitScale(world, [width, height]) / 2, world.closest];
}

/** The camera that aims a pane this way, held so that the world stays in sight. */
export function cameraOf(world: World, pane: Pane): Camera {
  const size: Pair = [pane.width, pane.height];
  const middle = middleOf(world, size);
  const share = (axis: number, offset: number): number =>
    Math.max(0, Math.min(1, (middle[axis] - offset) / pane.scale / world.size[axis]));
  return { x: share(0, pane.left), y: share(1, pane.top), zoom: pane.scale / fitScale(world, size) };
}

/** The camera that has a place as near to its middle as it can without showing more margin than a fit does. */
export function cameraAt(world: World, pane: Pane, place: Pair): Camera {
  const halves = [pane.width / 2 - MARGIN, (pane.height - (world.panes > 1 ? CAPTION : 0)) / 2 - MARGIN];
  const [x, y] = world.size.map((side, axis) => {
    const reach = Math.min(0.5, halves[axis] / pane.scale / side);
    return Math.max(reach, Math.min(1 - reach, place[axis] / side));
  });
  return { x, y, zoom: cameraOf(world, pane).zoom };
}

/** A pane in device pixels. */
export function viewportOf(pane: Pane, density: number, textScale: number): Viewport {
  const [x, y] = [Math.round(pane.x * density), Math.round(pane.y * density)];
  return {
    x,
    y,
    width: Math.max(1, Math.round((pane.x + pane.width) * density) - x),
    height: Math.max(1, Math.round((pane.y + pane.height) * density) - y),
    ratio: density * textScale,
    scale: pane.scale * density,
    left: pane.left * density,
    top: pane.top * density,
  };
}
