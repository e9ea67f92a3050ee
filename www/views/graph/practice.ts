// Practice mode: the student says which node is taken, and then what each neighbour becomes.

import { batch, computed, signal } from "@preact/signals";
import type { Choice } from "../../engine/protocol.ts";
import { linkHere } from "../../state/address.ts";
import { facts, graph } from "./state.ts";

/** An answer stands only for the graph, the search and the step that it was given at. */
const momentOf = (step: number): string => JSON.stringify([{ ...graph.problem.value, practice: 0 }, step]);

const given = signal<{ moment: string; choice?: Choice } | undefined>(undefined);
const present = computed(() => (given.value?.moment === momentOf(graph.playback.step.value) ? given.value : undefined));

export const choice = computed(() => present.value?.choice);

/** Whether the student has just got a whole step right. */
export const hasAdvanced = computed(() => !!present.value && !present.value.choice);

/** The answers, once the picture has caught up with the step and the problem. */
export const exercise = computed(() => {
  const [shown, solved] = [graph.shown.value, graph.solved.value];
  const isCurrent = solved?.problem === graph.problem.value && shown?.session === solved.id;
  return isCurrent && shown.step === graph.playback.step.value ? shown.facts.exercise : undefined;
});

export function practise(isOn: boolean): void {
  const { algorithm } = graph.problem.value;
  const plain = { algorithm: algorithm === "bidirectional" ? undefined : algorithm, log: undefined };
  batch(() => {
    given.value = undefined;
    graph.selected.value = undefined;
    if (isOn) graph.commit({ ...plain, practice: [] }, 0);
    else graph.change({ practice: undefined }, "stay");
  });
}

/** A link to the exercise from its start, with none of the answers given so far. */
export const linkToPractice = (): Promise<string | undefined> =>
  linkHere(false, { problem: { ...graph.problem.value, practice: [] }, step: 0, selected: undefined });

export function choose(node: string): void {
  const chosen = exercise.value?.choices.find((other) => other.node === node);
  if (!chosen) return;
  batch(() => {
    given.value = { moment: momentOf(graph.playback.step.value), choice: chosen };
    graph.selected.value = node;
    // The search follows the student through a tie.
    if (chosen.mark === "right" && node !== exercise.value?.node)
      graph.change({ practice: [...(facts.value?.earlier ?? []), node] }, "stay");
  });
}

export function advance(isRight: boolean): void {
  const next = graph.playback.step.value + 1;
  batch(() => {
    given.value = isRight ? { moment: momentOf(next) } : undefined;
    graph.selected.value = undefined;
    graph.playback.seek(next);
  });
}
