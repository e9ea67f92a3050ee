// Long work runs in slices, so that the worker can paint, report progress and hear a cancellation.

import type { Failure } from "../protocol.ts";
import { nextTask } from "../tasks.ts";

const SLICE_MS = 30;

/** Call between slices with the share done. Throws once the job is cancelled. */
export type Pause = (share: number) => Promise<void>;

export const CANCELLED: Failure = { kind: "cancelled", message: "" };

const cancelled = new Set<number>();
let report: (job: number, share: number) => void = () => {};

export function reportTo(listener: typeof report): void {
  report = listener;
}

export function cancel(job: number): void {
  cancelled.add(job);
}

export function pausesOf(job: number): Pause {
  let resumed = performance.now();
  return async (share) => {
    if (performance.now() - resumed > SLICE_MS) {
      report(job, share);
      await nextTask();
      resumed = performance.now();
    }
    if (cancelled.delete(job)) throw CANCELLED;
  };
}

/** Sessions throw their failures as data. Anything else is a crash. */
export function toFailure(thrown: unknown): Failure {
  if (thrown instanceof Object && "kind" in thrown) return thrown as Failure;
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  return { kind: thrown instanceof RangeError ? "memory" : "crash", message };
}
