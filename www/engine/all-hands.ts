// Solves every hand of a board, on a worker for each core.
import { Connection } from "./client.ts";
import type { TourOptions } from "./protocol.ts";

/** The number of hands with each total. `Infinity` counts those that have no trip. */
export type Histogram = Map<number, number>;

const HANDS_PER_CALL = 4096;

export async function solveAllHands(
  board: string | undefined,
  options: TourOptions,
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
    while (next < count) {
      const from = next;
      next += HANDS_PER_CALL;
      const counts = await connection.call((engine) => engine.countHands(board, options, from, from + HANDS_PER_CALL));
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
