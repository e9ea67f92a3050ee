// The page's side of the worker. A crash ends the worker and starts another.
import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import { type Failure, isCrash } from "./protocol.ts";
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
    this.#engine.load(document.getElementById("engine")?.textContent ?? "");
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

export type JobKind = "solve" | "export";

/** Long work. It has a `share`, from 0 to 1, once it has run for long enough to report one. */
export interface Job {
  id: number;
  kind: JobKind;
  share?: number;
}

export const jobs = signal<Job[]>([]);

/** The latest crash. After each, the worker has forgotten everything. */
export const crash = signal<Failure>();

function connect(): Connection {
  const connection = new Connection();
  const report = (id: number, share: number): void => {
    jobs.value = jobs.value.map((job) => (job.id === id ? { ...job, share } : job));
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
    if (isCrash(failure) && connection === current) {
      connection.end();
      current = connect();
      // The caller hears first, so that it knows whether it is to blame before anything is reopened.
      setTimeout(() => (crash.value = failure));
    }
    throw failure;
  }
}

let lastId = 0;

/** An id that no other session or job has. */
export const newId = (): number => ++lastId;

/** Calls the worker for a job that shows progress and can be cancelled. */
export async function work<T>(kind: JobKind, request: (engine: Engine, job: number) => Promise<T>): Promise<T> {
  const id = newId();
  jobs.value = [...jobs.peek(), { id, kind }];
  try {
    return await ask((engine) => request(engine, id));
  } finally {
    jobs.value = jobs.value.filter((job) => job.id !== id);
  }
}

export function cancel(job: Job): void {
  ask((engine) => engine.cancel(job.id)).catch(() => {});
}
