// What the cave and the tour share: a problem kept solved, a timeline and a camera.
import { batch, effect, type Signal, signal } from "@preact/signals";
import { crash } from "../engine/client.ts";
import type { Failure } from "../engine/protocol.ts";
import { FIT } from "./camera.ts";
import { type Cue, type Phase, Playback } from "./playback.ts";

export type ViewName = "cave" | "tour";

export const activeView = signal<ViewName | undefined>(undefined);
export const explaining = signal(false);
export const showTree = signal(false);

/** An old answer may stand this long while its replacement is found, so that edits do not flicker. */
const STALE_MS = 120;

/** A problem that crashes the engine is tried this often, and then left alone. */
const ATTEMPTS = 2;

let lastSceneId = 0;

export class View<Problem, Scene, Place> {
  readonly problem: Signal<Problem>;
  readonly scene = signal<Scene | undefined>(undefined);
  readonly failure = signal<Failure | undefined>(undefined);
  readonly playback: Playback;
  readonly camera = signal(FIT);
  readonly selected = signal<Place | undefined>(undefined);
  readonly hovered = signal<Place | undefined>(undefined);
  /** Resolves once the problem last set has been solved or refused. */
  solved: Promise<void> = Promise.resolve();
  #turn = 0;
  #attempts = 0;

  constructor(
    name: ViewName,
    problem: Problem,
    cue: Cue,
    solve: (id: number, problem: Problem) => Promise<Scene>,
    phasesOf: (scene: Scene) => Phase[],
  ) {
    this.problem = signal(problem);
    this.playback = new Playback(cue);
    let tried: [Problem, Failure | undefined] | undefined;
    effect(() => {
      const wanted: typeof tried = [this.problem.value, crash.value];
      if (activeView.value !== name) return this.playback.pause();
      if (wanted[0] === tried?.[0] && wanted[1] === tried[1]) return;
      this.#attempts = wanted[0] === tried?.[0] ? this.#attempts + 1 : 1;
      if (this.#attempts > 1 && this.scene.peek()) this.playback.cue = this.playback.step.peek();
      tried = wanted;
      if (this.#attempts <= ATTEMPTS) this.solved = this.#open((id) => solve(id, wanted[0]), phasesOf);
      else queueMicrotask(() => this.#show(undefined, []));
    });
  }

  /** Changes the problem. The cue says where playback goes once it is solved. */
  change(changes: Partial<Problem>, cue: Cue): void {
    this.playback.cue = cue;
    this.problem.value = { ...this.problem.value, ...changes };
  }

  async #open(solve: (id: number) => Promise<Scene>, phasesOf: (scene: Scene) => Phase[]): Promise<void> {
    const id = ++lastSceneId;
    this.#turn = id;
    const staleness = setTimeout(() => id === this.#turn && this.#show(undefined, []), STALE_MS);
    try {
      const scene = await solve(id);
      if (id === this.#turn) this.#show(scene, phasesOf(scene));
    } catch (failure) {
      if (id === this.#turn) this.#show(undefined, [], failure as Failure);
    } finally {
      clearTimeout(staleness);
    }
  }

  #show(scene: Scene | undefined, phases: Phase[], failure?: Failure): void {
    batch(() => {
      this.scene.value = scene;
      this.failure.value = failure;
      this.playback.load(phases);
    });
  }
}
