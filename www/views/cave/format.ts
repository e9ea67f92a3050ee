import type { Point } from "../../engine/protocol.ts";

export const cellName = ({ x, y }: Point): string => `(${x}, ${y})`;

/** A cost as a program would print it: no digit groups, and eight decimals if it is not whole. */
export const plainCost = (cost: number): string => (Number.isInteger(cost) ? String(cost) : cost.toFixed(8));
