// The pieces from which views describe what they save.
import * as v from "valibot";

export const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));
export const label = v.optional(v.string());
export const point = v.object({ x: count, y: count });

export const source = v.variant("kind", [
  v.object({ kind: v.literal("text"), text: v.string(), name: label, preset: label }),
  v.object({ kind: v.literal("file"), id: v.string(), name: label }),
]);

const within = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));

export const camera = v.object({ x: within(0, 1), y: within(0, 1), zoom: within(0.01, 1e9) });
