// Undo and redo. Each entry holds the old values of just the fields that a change set.
import { computed, signal } from "@preact/signals";

const DEPTH = 200;

export class History<Problem extends object> {
  readonly #entries = signal<Record<"undo" | "redo", Partial<Problem>[]>>({ undo: [], redo: [] });
  /** Changes in a row with the same gesture are undone together. */
  #gesture: unknown;

  readonly canUndo = computed(() => this.#entries.value.undo.length > 0);
  readonly canRedo = computed(() => this.#entries.value.redo.length > 0);

  /** Whether nothing else has been recorded or undone since this gesture last was. */
  isDuring(gesture: unknown): boolean {
    return gesture !== undefined && gesture === this.#gesture;
  }

  record(problem: Problem, changes: Partial<Problem>, gesture?: unknown): void {
    const { undo } = this.#entries.value;
    const [earlier, last] = this.isDuring(gesture) ? [undo.slice(0, -1), undo.at(-1)] : [undo];
    this.#entries.value = { undo: [...earlier, { ...replaced(problem, changes), ...last }].slice(-DEPTH), redo: [] };
    this.#gesture = gesture;
  }

  /** The changes that go back or forward by one, if there is anywhere to go. */
  travel(problem: Problem, direction: "undo" | "redo"): Partial<Problem> | undefined {
    const [entries, opposite] = [this.#entries.value, direction === "undo" ? "redo" : ("undo" as const)] as const;
    const changes = entries[direction].at(-1);
    if (!changes) return undefined;
    this.#gesture = undefined;
    this.#entries.value = {
      ...entries,
      [direction]: entries[direction].slice(0, -1),
      [opposite]: [...entries[opposite], replaced(problem, changes)],
    };
    return changes;
  }
}

function replaced<Problem extends object>(problem: Problem, changes: Partial<Problem>): Partial<Problem> {
  const keys = Object.keys(changes) as (keyof Problem)[];
  return Object.fromEntries(keys.map((key) => [key, problem[key]])) as Partial<Problem>;
}
