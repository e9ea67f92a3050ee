// The page's side of the worker. A crash ends the worker and starts another.
import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import type { Failure, Job } from "./protocol.ts";
import type { Api } from "./worker/index.ts";
import EngineWorker from "./worker/index.ts?worker&inline";

export type Engine = Remote<Api>;

/** One worker. Its calls reject with a `Failure`, even if it is ended while they wait. */
export class Connection {
  readonly #worker = new EngineWorker();
  readonly #engine: Engine = wrap<Api>(this.#worker);
  readonly #waiting = new Set<(failure: Failure) => void>();

  constructor() {
    this.#worker.onerror = ({ message }) => this.end({ kind: "crash", message });
  }

  call<T>(request: (engine: Engine) => Promise<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.#waiting.add(reject);
      request(this.#engine)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  end(failure: Failure = { kind: "cancelled", message: "" }): void {
    this.#worker.terminate();
    for (const reject of this.#waiting) reject(failure);
  }
}

/** How far each running job has come, from 0 to 1. */
export const progress = signal<Partial<Record<Job, number>>>({});

/** The latest crash. After each, the worker has forgotten everything. */
export const crash = signal<Failure>();

function connect(): Connection {
  const connection = new Connection();
  const report = (job: Job, share: number): void => {
    if (job in progress.value) progress.value = { ...progress.value, [job]: share };
  };
  connection.call((engine) => engine.reportTo(proxy(report))).catch(() => {});
  return connection;
}

let current = connect();

/** Calls the worker. Rejects with a `Failure`. */
export async function ask<T>(request: (engine: Engine) => Promise<T>): Promise<T> {
  const connection = current;
  try {
    return await connection.call(request);
  } catch (thrown) {
    const failure = thrown as Failure;
    if (failure.kind !== "input" && failure.kind !== "cancelled" && connection === current) {
      connection.end();
      current = connect();
      crash.value = failure;
    }
    throw failure;
  }
}

const latest: Partial<Record<Job, symbol>> = {};

/** Calls the worker for a job that shows progress and can be cancelled. */
export async function work<T>(job: Job, request: (engine: Engine) => Promise<T>): Promise<T> {
  const turn = Symbol();
  latest[job] = turn;
  progress.value = { ...progress.peek(), [job]: 0 };
  try {
    return await ask(request);
  } finally {
    if (latest[job] === turn) {
      const { [job]: _done, ...others } = progress.value;
      progress.value = others;
    }
  }
}

export function cancel(job: Job): void {
  ask((engine) => engine.cancel(job)).catch(() => {});
}
