// Keeps one problem open in the worker: through changes, through gestures and after crashes.
import { type Failure, isCrash } from "../engine/protocol.ts";
import { type Opened, openSession } from "./sessions.ts";

/** An old answer may stand this long while its replacement is found, so that typing does not flicker. */
const STALE_MS = 120;

/** A problem that crashes the engine is tried this often, and then left alone. */
const ATTEMPTS = 2;

export interface Outcome<Problem, Scene> {
  solved?: Opened<Scene> & { problem: Problem };
  failure?: Failure;
}

export class Solver<Problem, Scene> {
  readonly #kind: string;
  readonly #forEngine: (problem: Problem, hasCrashed: boolean) => unknown;
  readonly #show: (outcome: Outcome<Problem, Scene>) => void;
  #wanted: Problem | undefined;
  #running: symbol | undefined;
  /** How often the wanted problem itself has crashed the engine, and how it last did. */
  #crashes: Failure[] = [];

  constructor(
    kind: string,
    forEngine: (problem: Problem, hasCrashed: boolean) => unknown,
    show: (outcome: Outcome<Problem, Scene>) => void,
  ) {
    [this.#kind, this.#forEngine, this.#show] = [kind, forEngine, show];
  }

  /** A gesture changes its problem faster than any engine, so it waits for the solve under way. */
  solve(problem: Problem, isGesture: boolean): void {
    if (problem !== this.#wanted) this.#crashes = [];
    this.#wanted = problem;
    if (this.#crashes.length >= ATTEMPTS) queueMicrotask(() => this.#show({ failure: this.#crashes.at(-1) }));
    else if (!(isGesture && this.#running)) this.#open(problem, isGesture);
  }

  /** Counts a crash against the problem. One in an export, say, is no fault of the problem. */
  blame(failure: Failure): void {
    if (isCrash(failure)) this.#crashes.push(failure);
  }

  /** A picture has been painted, so the problem is sound. */
  acquit(): void {
    this.#crashes = [];
  }

  async #open(problem: Problem, isGesture: boolean): Promise<void> {
    const turn = Symbol();
    this.#running = turn;
    const staleness = setTimeout(() => turn === this.#running && !isGesture && this.#show({}), STALE_MS);
    const outcome = await openSession<Scene>(this.#kind, this.#forEngine(problem, this.#crashes.length > 0)).then(
      (opened): Outcome<Problem, Scene> => ({ solved: { ...opened, problem } }),
      (failure: Failure): Outcome<Problem, Scene> => ({ failure }),
    );
    clearTimeout(staleness);
    if (turn !== this.#running) return;
    this.#running = undefined;
    if (outcome.failure) this.blame(outcome.failure);
    this.#show(outcome);
    // In a task of its own, so that this session is asked for its picture before it is replaced.
    if (this.#wanted !== problem) setTimeout(() => this.#wanted && this.solve(this.#wanted, true));
  }
}
