import type { Point, State } from "../../engine/protocol.ts";
import { words } from "./rules/words.ts";

export const cellName = ({ x, y }: Point): string => `(${x}, ${y})`;

export const stateName = (state: State): string =>
  state.heading ? `${cellName(state)} ${words.value.headings[state.heading]}` : cellName(state);

/** A cost as a program would print it: no digit groups, and eight decimals if it is not whole. */
export const plainCost = (cost: number): string => (Number.isInteger(cost) ? String(cost) : cost.toFixed(8));
