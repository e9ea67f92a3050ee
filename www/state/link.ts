// Links, version 1: `#cave?v=1&s=...`, where `s` is JSON, deflated, in URL-safe base64.
// A released version must open for ever: add fields only as optional, or raise the version.
import * as v from "valibot";
import type { Notice } from "./notices.ts";

export const VERSION = 1;

/** Longer addresses are cut short by some chat programs and browsers. */
export const LONGEST_LINK = 32_000;
const LARGEST_INFLATED = 1_000_000;

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));
const within = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const point = v.object({ x: count, y: count });
const ends = v.object({ start: v.optional(point), goal: v.optional(point) });
const label = v.optional(v.string());

const source = v.union([
  v.object({ kind: v.literal("text"), text: v.string(), name: label, preset: label }),
  v.object({ kind: v.picklist(["random", "maze"]), size: count, seed: count, preset: label }),
  v.object({ kind: v.literal("file"), id: v.string(), name: label }),
]);

const moment = { step: count, camera: v.object({ x: within(0, 1), y: within(0, 1), zoom: within(0.01, 1e9) }) };

export const Snapshot = v.object({
  cave: v.optional(
    v.object({
      ...moment,
      selected: v.optional(point),
      problem: v.object({
        source,
        part: v.picklist([1, 2]),
        algorithms: v.pipe(v.array(v.picklist(["dijkstra", "astar", "bidirectional"])), v.minLength(1), v.maxLength(2)),
        moves: v.optional(v.picklist(["four", "eight"])),
        countStart: v.boolean(),
        ends: v.tuple([ends, ends]),
      }),
    }),
  ),
  tour: v.optional(
    v.object({
      ...moment,
      selected: v.optional(count),
      problem: v.object({
        board: label,
        cards: v.array(v.string()),
        tickets: v.optional(count),
        start: label,
        roundTrip: v.boolean(),
        objective: v.picklist(["steps", "turns"]),
        preselect: v.boolean(),
      }),
    }),
  ),
  scenarios: v.optional(source),
  tree: v.boolean(),
  trains: v.boolean(),
  explaining: v.boolean(),
});

export type Snapshot = v.InferOutput<typeof Snapshot>;
export type SavedSource = v.InferOutput<typeof source>;

/** The query of a link to `snapshot`, or nothing if it is too large for one. */
export async function encode(snapshot: Snapshot): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(snapshot)]);
  if (snapshot.cave?.problem.source.kind === "file" || json.size > LARGEST_INFLATED) return undefined;
  // Unlike raw deflate, this has a checksum, so damage cannot pass for another problem.
  const bytes = new Uint8Array(
    await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer(),
  );
  if (bytes.length > (LONGEST_LINK * 3) / 4) return undefined;
  return `v=${VERSION}&s=${btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "")}`;
}

export async function decode(query: URLSearchParams): Promise<Snapshot | (Notice & string)> {
  if (Number(query.get("v")) > VERSION) return "newer-link";
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > LARGEST_INFLATED) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const text = atob((query.get("s") ?? "").replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(text, (character) => character.charCodeAt(0))]);
    const json = await new Response(
      packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
    ).json();
    return v.parse(Snapshot, json);
  } catch {
    return size > LARGEST_INFLATED ? "large-link" : "damaged-link";
  }
}
