// What every view has: a problem kept solved, its history, a timeline and a camera.
import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import type * as v from "valibot";
import { ask, crash } from "../engine/client.ts";
import type { Failure, FileKind, Source } from "../engine/protocol.ts";
import { FIT, type World } from "./camera.ts";
import { History } from "./history.ts";
import { notice } from "./notices.ts";
import { type Cue, type Phase, Playback } from "./playback.ts";
import { type Outcome, Solver } from "./solver.ts";

/** Something that is saved beside a view's problem. */
export interface Extra<Value> {
  state: Signal<Value>;
  schema: v.GenericSchema<unknown, Value>;
  /** It is kept across a reload, and left out of links. */
  isLocal?: boolean;
}

/** All that the shared code knows of a view. */
export interface Design<Problem, Scene, Place> {
  /** In addresses, and the kind of its sessions. */
  name: string;
  /** Views are listed in this order, and the page opens on the first. */
  order: number;
  problem: Problem;
  cue: Cue;
  schemas: { problem: v.GenericSchema<unknown, Problem>; place: v.GenericSchema<unknown, Place> };
  // biome-ignore lint/suspicious/noExplicitAny: each extra has a type of its own
  extras?: Record<string, Extra<any>>;
  /** The problem as the engine takes it. After a crash it may leave out what is not essential. */
  forEngine?(problem: Problem, hasCrashed: boolean): unknown;
  /** Whether what was found for one problem may stay on show while another is solved. */
  outlasts?(solved: Problem, next: Problem): boolean;
  /** A change to try before a refusal is shown. */
  mend?(failure: Failure, problem: Problem): Partial<Problem> | undefined;
  phases(scene: Scene): Phase[];
  world(scene: Scene): World;
  /** What its sessions need in order to paint, beyond the frame. */
  look(scene: Scene): unknown;
  /** The steps in the search of a pane, if that search can be exported. */
  runLength?(scene: Scene, pane: number): number | undefined;
  /** How it opens each kind of file that is its own. */
  takes: Partial<Record<FileKind, (source: Source, ...others: Source[]) => unknown>>;
  /** The kind that it takes an unrecognised file for, while it is on show. */
  assumes?: FileKind;
  /** Takes a paste that is aimed at no field. */
  paste?(text: string): void;
  /** Saves what is too large for a link. */
  download(): void;
}

// biome-ignore lint/suspicious/noExplicitAny: the shared code passes these through without looking
export type AnyView = View<any, any, any, any>;

export const views: AnyView[] = [];
export const activeView = signal<AnyView | undefined>(undefined);
export const explaining = signal(false);
export const showTree = signal(false);

export class View<Problem extends object, Scene, Place, Facts> {
  readonly design: Design<Problem, Scene, Place>;
  readonly problem: Signal<Problem>;
  readonly history = new History<Problem>();
  readonly playback: Playback;
  readonly camera = signal(FIT);
  readonly selected = signal<Place | undefined>(undefined);
  readonly hovered = signal<Place | undefined>(undefined);
  /** Of searches side by side, the one that was chosen for the panels to describe. */
  readonly chosenPane = signal(0);
  readonly solver: Solver<Problem, Scene>;
  readonly #outcome = signal<Outcome<Problem, Scene>>({});
  /** The last picture's session and step, and what is true of it. */
  readonly painted = signal<{ session: number; step: number; facts: Facts } | undefined>(undefined);
  #isGesture = false;

  readonly solved = computed(() => this.#outcome.value.solved);
  readonly scene = computed(() => this.solved.value?.scene);
  readonly failure = computed(() => this.#outcome.value.failure);
  readonly world = computed(() => this.scene.value && this.design.world(this.scene.value));
  readonly pane = computed(() => Math.min(this.chosenPane.value, (this.world.value?.panes ?? 1) - 1));
  /** What is true of the picture on the canvas. */
  readonly shown = computed(() => this.scene.value && this.painted.value);

  constructor(design: Design<Problem, Scene, Place>) {
    this.design = design;
    this.problem = signal(design.problem);
    this.playback = new Playback(design.cue);
    this.solver = new Solver(design.name, design.forEngine ?? ((problem) => problem), (outcome) => this.#show(outcome));
    views.push(this);
    views.sort((one, other) => one.design.order - other.design.order);

    let tried: [Problem, Failure | undefined] | undefined;
    effect(() => {
      const wanted: typeof tried = [this.problem.value, crash.value];
      if (activeView.value !== this) return this.playback.pause();
      if (wanted[0] === tried?.[0] && wanted[1] === tried[1]) return;
      const isReopening = wanted[0] === tried?.[0];
      tried = wanted;
      untracked(() => {
        // After a crash the picture stands until the new worker has caught up.
        const isShown = isReopening && !!this.scene.value;
        if (isShown) this.playback.cue = "stay";
        this.solver.solve(wanted[0], isReopening ? isShown : this.#isGesture);
      });
    });
  }

  /** Changes the problem. The cue says where playback goes once it is solved. */
  change(changes: Partial<Problem>, cue: Cue, isGesture = false): void {
    [this.playback.cue, this.#isGesture] = [cue, isGesture];
    batch(() => {
      notice.value = undefined;
      this.problem.value = { ...this.problem.value, ...changes };
    });
  }

  /** The same, in a way that can be undone. Changes in a row with the same `gesture` are undone together. */
  commit(changes: Partial<Problem>, cue: Cue, gesture?: unknown): void {
    const problem = this.problem.value;
    // Doing the same again leaves nothing to undo.
    if (JSON.stringify({ ...problem, ...changes }) !== JSON.stringify(problem))
      this.history.record(problem, changes, gesture);
    this.change(changes, cue);
  }

  /** Puts a whole problem in place of this one. */
  replace(problem: Problem, cue: Cue, isUndoable = true): void {
    const cleared = Object.fromEntries(Object.keys(this.problem.value).map((key) => [key, undefined]));
    this[isUndoable ? "commit" : "change"]({ ...cleared, ...problem }, cue);
  }

  /**
   * Begins a drag, which is one step to undo. The function returned takes its changes so far, and
   * does nothing once something else has been committed or undone.
   */
  beginGesture(): (changes: Partial<Problem>) => void {
    const gesture = Symbol();
    let hasBegun = false;
    return (changes) => {
      if (hasBegun && !this.history.isDuring(gesture)) return;
      this.history.record(this.problem.value, changes, gesture);
      this.change(changes, "end", true);
      hasBegun = true;
    };
  }

  travel(direction: "undo" | "redo"): void {
    const changes = this.history.travel(this.problem.value, direction);
    if (changes) this.change(changes, "end");
  }

  /** Forgets the camera and the selection, for a problem in which they would mean nothing. */
  reframe(): void {
    batch(() => {
      this.camera.value = FIT;
      this.selected.value = undefined;
      this.hovered.value = undefined;
    });
  }

  /** The session of the present problem, once there is one. Rejects if the problem changes first. */
  settled(): Promise<number> {
    const problem = this.problem.value;
    return new Promise((resolve, reject) => {
      const stop = effect(() => {
        const solved = this.solved.value;
        if (this.problem.value !== problem) reject({ kind: "cancelled", message: "" });
        else if (solved?.problem === problem) resolve(solved.id);
        else return;
        queueMicrotask(() => stop());
      });
    });
  }

  /** Asks the session of the present problem. */
  async ask<Reply>(request: unknown): Promise<Reply> {
    const session = await this.settled();
    return (await ask((engine) => engine.request(session, request))) as Reply;
  }

  #show(outcome: Outcome<Problem, Scene>): void {
    const [old, isWaiting] = [this.solved.value, !outcome.solved && !outcome.failure];
    if (isWaiting && old && this.design.outlasts?.(old.problem, this.problem.value)) return;
    const mended = outcome.failure && this.design.mend?.(outcome.failure, this.problem.value);
    if (mended) {
      this.change(mended, this.playback.cue);
      return;
    }
    batch(() => {
      this.#outcome.value = outcome;
      if (!outcome.solved) this.painted.value = undefined;
      this.playback.load(outcome.solved ? this.design.phases(outcome.solved.scene) : []);
    });
  }
}
