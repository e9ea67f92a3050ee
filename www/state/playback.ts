// Playback is one integer, the number of steps taken. All else is derived from it.
import { batch, computed, signal } from "@preact/signals";
import { reducedMotion } from "./settings.ts";

/** What to do once a new problem is solved: play it, show its end, stay at this step, or go to another. */
export type Cue = "play" | "end" | "stay" | number;

/** A stretch of the timeline, with the share of the track that it takes. */
export interface Phase {
  length: number;
  share: number;
}

const DEFAULT_SECONDS = 14;
const FASTEST_SECONDS = 2;
const REVEAL_MS = 1100;

export class Playback {
  readonly step = signal(0);
  readonly phases = signal<Phase[]>([]);
  readonly length = computed(() => this.phases.value.reduce((sum, phase) => sum + phase.length, 0));
  readonly direction = signal<-1 | 0 | 1>(0);
  /** Steps a second. */
  readonly speed = signal(1);
  /** How much of the final path has drawn itself. */
  readonly reveal = signal(1);
  cue: Cue;
  #animation = 0;

  readonly speeds = computed(() => {
    const speeds = [1, 2, 5];
    while (speeds[speeds.length - 1] < this.length.value / FASTEST_SECONDS) speeds.push(speeds[speeds.length - 3] * 10);
    return speeds;
  });

  constructor(cue: Cue) {
    this.cue = cue;
  }

  /** Takes on a new run, and follows the cue. */
  load(phases: Phase[]): void {
    batch(() => {
      const before = this.length.value;
      this.pause();
      this.phases.value = phases;
      const length = this.length.value;
      if (length > 1.5 * before || length < before / 1.5 || !this.speeds.value.includes(this.speed.value)) {
        this.speed.value = this.speeds.value.findLast((speed) => speed <= (1.4 * length) / DEFAULT_SECONDS) ?? 1;
      }
      // A still picture of step 0 would show nothing of the search.
      const still = Math.round(length * 0.4);
      const steps = { play: reducedMotion.value ? still : 0, end: length, stay: this.step.value };
      this.step.value = Math.min(typeof this.cue === "number" ? this.cue : steps[this.cue], length);
      if (this.cue === "play" && !reducedMotion.value && length > 0) this.play(1);
    });
  }

  /** Goes to a step, and stops there. */
  seek(step: number): void {
    const target = Math.max(0, Math.min(Math.round(step), this.length.value));
    if (target === this.step.value && this.direction.value === 0) return;
    batch(() => {
      this.pause();
      this.step.value = target;
      if (target === this.length.value) this.#drawPath();
    });
  }

  pause(): void {
    cancelAnimationFrame(this.#animation);
    this.direction.value = 0;
    this.reveal.value = 1;
  }

  toggle(direction: -1 | 1): void {
    if (this.direction.value === direction) this.pause();
    else this.play(direction);
  }

  play(direction: -1 | 1): void {
    const [from, to] = direction === 1 ? [0, this.length.value] : [this.length.value, 0];
    if (from === to) return;
    if (this.step.value === to) this.step.value = from;
    this.direction.value = direction;
    this.reveal.value = 1;
    let position = this.step.value;
    this.#animate((elapsed) => {
      position += (direction * this.#paceAt(position) * elapsed) / 1000;
      const step = direction === 1 ? Math.floor(position) : Math.ceil(position);
      if (direction * (step - to) >= 0) this.seek(to);
      else this.step.value = step;
    });
  }

  /** Steps a second. A phase with few steps for its share of the track is played more slowly. */
  #paceAt(step: number): number {
    const from = Math.min(step, this.length.value - 1);
    const density = 1 / (this.shareAt(from + 1) - this.shareAt(from)) / this.length.value;
    return Math.max(1, this.speed.value * Math.min(1, density));
  }

  /** Where a step lies on the track, from 0 to 1. */
  shareAt(step: number): number {
    return this.#convert(step, "length", "share");
  }

  /** The step at a place on the track. It need not be whole. */
  stepAt(share: number): number {
    return share >= 1 ? this.length.value : this.#convert(share, "share", "length");
  }

  #convert(amount: number, from: keyof Phase, to: keyof Phase): number {
    let [rest, converted] = [Math.max(0, amount), 0];
    for (const phase of this.phases.value) {
      const within = Math.min(rest, phase[from]);
      converted += (within * phase[to]) / phase[from];
      rest -= within;
    }
    return converted;
  }

  #drawPath(): void {
    if (reducedMotion.value) return;
    this.reveal.value = 0;
    this.#animate((elapsed) => {
      this.reveal.value += elapsed / REVEAL_MS;
      if (this.reveal.value >= 1) this.pause();
    });
  }

  /** Calls `advance` with the milliseconds since the last frame, until playback is paused. */
  #animate(advance: (elapsed: number) => void): void {
    cancelAnimationFrame(this.#animation);
    let last: number | undefined;
    const tick = (now: number): void => {
      this.#animation = requestAnimationFrame(tick);
      // A hidden tab gets no frames, and should not leap ahead when it returns.
      advance(Math.min(now - (last ?? now), 250));
      last = now;
    };
    this.#animation = requestAnimationFrame(tick);
  }
}
