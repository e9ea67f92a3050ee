// Every legal hand solved on the present terms.
import { computed, effect, signal } from "@preact/signals";
import type { Failure } from "../../engine/protocol.ts";
import { notice } from "../../state/notices.ts";
import { type Histogram, solveAllHands } from "./all-hands.ts";
import { tour } from "./state.ts";

export const histogram = signal<Histogram | undefined>(undefined);
export const working = signal<{ share: number; stop: AbortController } | undefined>(undefined);

/** Everything but the hand itself. */
const terms = computed(() => {
  const { board, tickets, start, roundTrip, objective } = tour.problem.value;
  return JSON.stringify([board, tickets, start, roundTrip, objective]);
});

effect(() => {
  terms.value;
  histogram.value = undefined;
  working.peek()?.stop.abort();
});

export async function solveHands(count: number): Promise<void> {
  const [stop, problem] = [new AbortController(), { ...tour.problem.value, played: [] }];
  const report = (share: number): void => {
    working.value = { share, stop };
  };
  report(0);
  try {
    histogram.value = await solveAllHands(problem, count, report, stop.signal);
  } catch (failure) {
    if (!stop.signal.aborted) notice.value = failure as Failure;
  } finally {
    working.value = undefined;
  }
}
