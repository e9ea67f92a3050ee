// What the page and its worker say to each other. Most of it is typed by the engine.
import type * as wasm from "../../pkg/pathscope.js";

export type * from "../../pkg/pathscope.js";

/** An input that the engine refuses. */
export type Refusal = Extract<wasm.Failure, { kind: "input" }>;

/** An error as it crosses from the worker. `cancelled` is also the answer to a stale session's id. */
export type Failure = wasm.Failure | { kind: "cancelled" | "memory" | "crash"; message: string };

export const isCrash = ({ kind }: Failure): boolean => kind === "memory" || kind === "crash";

/** Pairs of a step and the frontier's size then. */
export type Sizes = [number, number][];

export interface FrameRequest {
  session: number;
  width: number;
  height: number;
  frame: wasm.Frame;
  /** What the session's own kind needs beyond the frame. */
  look: unknown;
}

export interface Picture {
  bitmap: ImageBitmap;
  facts: unknown;
}

/** A problem for the worker to open. It replaces any earlier session in its slot. */
export interface Opening {
  session: number;
  kind: string;
  /** The kind, unless given. A slot holds sessions of one kind. */
  slot?: string;
  problem: unknown;
}

/** Bytes by id. Not Blobs, which WebKit cannot read in a worker of a page opened from disk. */
export type Files = Record<string, ArrayBuffer>;
