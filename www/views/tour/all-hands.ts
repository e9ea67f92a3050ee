// Solves every hand of a board, on a worker for each core.
import { Connection, newId } from "../../engine/client.ts";
import type { TourProblem, TourRequest } from "../../engine/protocol.ts";
import { withFiles } from "../../state/sessions.ts";

/** The number of hands with each total. `Infinity` counts those that have no trip. */
export type Histogram = Map<number, number>;

const HANDS_PER_CALL = 4096;

export async function solveAllHands(
  problem: TourProblem,
  count: number,
  onProgress: (share: number) => void,
  stop: AbortSignal,
): Promise<Histogram> {
  const size = Math.min(navigator.hardwareConcurrency, Math.ceil(count / HANDS_PER_CALL));
  const pool = Array.from({ length: size }, () => new Connection());
  const endAll = (): void => {
    for (const connection of pool) connection.end();
  };
  stop.addEventListener("abort", endAll);

  const histogram: Histogram = new Map();
  let [next, solved] = [0, 0];
  async function drain(connection: Connection): Promise<void> {
    const opening = { session: newId(), kind: "tour", problem: { ...problem, cards: [] } };
    await connection.call((engine) => withFiles((files) => engine.open(opening, files, opening.session)));
    while (next < count) {
      const from = next;
      next += HANDS_PER_CALL;
      const request: TourRequest = { countHands: [from, from + HANDS_PER_CALL] };
      const counts = (await connection.call((engine) => engine.request(opening.session, request))) as [
        number,
        number,
      ][];
      for (const [total, hands] of counts) {
        histogram.set(total, (histogram.get(total) ?? 0) + hands);
        solved += hands;
      }
      onProgress(solved / count);
    }
  }
  try {
    await Promise.all(pool.map(drain));
    return histogram;
  } finally {
    endAll();
  }
}
