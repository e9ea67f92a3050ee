// Long work runs in slices, so that the worker can paint, report progress and hear a cancellation.
import type { Failure, Job } from "../protocol.ts";

const SLICE_MS = 30;

/** Call between slices with the share done. Throws once the job is cancelled or replaced. */
export type Pause = (share: number) => Promise<void>;

export class Cancelled extends Error {}

const turns: Partial<Record<Job, symbol>> = {};
let report: (job: Job, share: number) => void = () => {};

export function reportTo(listener: typeof report): void {
  report = listener;
}

export function cancel(job: Job): void {
  delete turns[job];
}

/** Starts a job, which replaces any other of its kind. */
export function begin(job: Job): Pause {
  const turn = Symbol();
  turns[job] = turn;
  let resumed = performance.now();
  return async (share) => {
    if (performance.now() - resumed > SLICE_MS) {
      report(job, share);
      // A timer would be held back for a second while the tab is hidden.
      const { port1, port2 } = new MessageChannel();
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(0);
      });
      port1.close();
      resumed = performance.now();
    }
    if (turns[job] !== turn) throw new Cancelled();
  };
}

/** The engine refuses input with an error that has a `cause`. */
export function toFailure(thrown: unknown): Failure {
  const { message, cause, line, column } = thrown as Failure;
  if (thrown instanceof Cancelled) return { kind: "cancelled", message };
  if (thrown instanceof RangeError) return { kind: "memory", message };
  if (cause?.code) return { kind: "input", message, cause, line, column };
  return { kind: "crash", message: message ?? String(thrown) };
}

/** The refusal of an input. Anything else is thrown on. */
export function refusalOf(thrown: unknown): Failure {
  const failure = toFailure(thrown);
  if (failure.kind !== "input") throw thrown;
  return failure;
}

/** Uses an engine object once and frees it. */
export function borrow<T extends { free(): void }, Result>(object: T, use: (object: T) => Result): Result {
  try {
    return use(object);
  } finally {
    object.free();
  }
}
