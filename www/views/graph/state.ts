// The graph view's problem, and the ways to replace it.
import { batch, computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import type * as engine from "../../engine/protocol.ts";
import { ALGORITHM_IDS } from "../../i18n/algorithms.ts";
import type { Pair } from "../../state/camera.ts";
import { download, downloadSource, textSource } from "../../state/files.ts";
import { tell } from "../../state/notices.ts";
import { label, source } from "../../state/schemas.ts";
import { language } from "../../state/settings.ts";
import { View } from "../../state/view.ts";
import { TWICE } from "./texts.ts";

const algorithm = v.optional(v.picklist(ALGORITHM_IDS));

const Problem = v.object({
  input: v.object({
    source: v.optional(source),
    coordinates: v.optional(source),
    directed: v.optional(v.boolean()),
    /** The attribute that holds the weights. */
    weight: v.optional(v.string()),
    revises: v.optional(v.boolean()),
    /** The example that it is, until it is changed. */
    preset: label,
  }),
  start: label,
  goal: label,
  algorithm,
  versus: algorithm,
  weight: v.optional(v.number()),
  practice: v.optional(v.array(v.string())),
  log: v.optional(source),
});

export type Problem = v.InferOutput<typeof Problem>;

type Input = Problem["input"];

export const showTable = signal(false);
export const pickedEdge = signal<engine.PickedEdge | undefined>(undefined);
export const dragged = signal<[string, Pair] | undefined>(undefined);

export const graph: View<Problem, engine.NetworkScene, string, engine.NetworkFacts> = new View({
  name: "graph",
  order: 2,
  problem: { input: { source: { kind: "text", text: TWICE }, preset: "twice" } },
  cue: "play",
  schemas: { problem: Problem, place: v.string() },
  extras: { table: { state: showTable, schema: v.boolean() } },
  forEngine: (problem): engine.NetworkProblem => problem,
  mend: repair,
  phases: ({ runs }) => [{ length: Math.max(...runs.map((run) => run.length)), share: 1 }],
  world: ({ size, runs, nodeCount }) => ({
    size,
    panes: runs.length,
    closest: Math.max(3, Math.min(nodeCount / 2, 20)),
    reveals: true,
  }),
  look: (): engine.NetworkLook => ({
    selected: graph.selected.value,
    hovered: graph.hovered.value,
    selectedEdge: pickedEdge.value?.index,
    dragged: dragged.value,
    decimalComma: language.value === "uk",
    table: showTable.value ? graph.pane.value : undefined,
  }),
  runLength: ({ runs }, pane) => runs[pane]?.length,
  takes: { graph: take },
  assumes: "graph",
  paste: (text) => take(textSource(text)),
  download: downloadInput,
});

export const facts = computed(() => graph.shown.value?.facts);
export const isPractising = computed(() => !!graph.problem.value.practice && !!graph.scene.value?.isForClass);
export const hidesAnswer = computed(
  () => isPractising.value && graph.playback.step.value < graph.playback.length.value,
);

export const ask = (request: engine.NetworkRequest): Promise<engine.NetworkReply> =>
  graph.ask<engine.NetworkReply>(request).catch((failure) => tell(failure) ?? ({} as engine.NetworkReply));

async function downloadInput(): Promise<void> {
  const { source } = graph.problem.value.input;
  if (source) return downloadSource(source, "graph.txt");
  const { text } = await ask({ kind: "text" });
  if (text) download(new Blob([text]), "graph.txt");
}

export const causeOf = (failure: engine.Failure | undefined): engine.Cause | engine.GraphCause | undefined =>
  failure?.kind === "input" ? failure.cause : undefined;

const lacksArcs = (failure: engine.Failure | undefined): boolean => causeOf(failure)?.code === "coordinates-alone";

/** The other ways to pair the files of an input. Only the engine can tell which holds coordinates. */
const otherPairings = new WeakMap<Input, Input[]>();

function repair(failure: engine.Failure, { input }: Problem): Partial<Problem> | undefined {
  if (!lacksArcs(failure)) return undefined;
  const [next = input.coordinates && { ...input, coordinates: undefined }, ...rest] = otherPairings.get(input) ?? [];
  if (next) otherPairings.set(next, rest);
  return next && { input: next };
}

function pairings(source: engine.Source, second: engine.Source | undefined): Input[] {
  const open = graph.problem.value.input.source;
  if (second) return [{ source, coordinates: second }, { source: second, coordinates: source }, { source }];
  if (lacksArcs(graph.failure.value)) return [{ source, coordinates: open }];
  return graph.scene.value?.format === "dimacs" ? [{ source }, { source: open, coordinates: source }] : [{ source }];
}

/**
 * Opens a new input. It starts clean: nothing that was chosen for the last one carries over.
 * A `.gr` file and its `.co` are joined, whether they come together or one after the other.
 */
export function take(source: engine.Source, second?: engine.Source): void {
  const [input, ...others] = pairings(source, second);
  otherPairings.set(input, others);
  batch(() => {
    graph.reframe();
    graph.replace({ input }, "play");
  });
}

/** The last text that was a graph. While a line is being typed, it often is not. */
let soundText = "";
effect(() => {
  const source = graph.solved.value?.problem.input.source;
  if (source?.kind === "text") soundText = source.text;
});

/** Takes the text as it has been typed or edited. An end that is newly typed replaces one that was clicked. */
export async function revise(text: string, gesture?: unknown): Promise<void> {
  const { input, start, goal } = graph.problem.value;
  const weight = text.includes(input.weight ?? "") ? input.weight : undefined;
  const source = textSource(text, input.source?.name);
  // A lesson that is paused on a step stays there, so that an edit gives nothing away.
  const { step, length, direction } = graph.playback;
  const cue = isPractising.value ? 0 : direction.value === 0 && step.value < length.value && !gesture ? "stay" : "end";
  const commit = (changes: Partial<Problem>): void => graph.commit(changes, cue, gesture);
  commit({ input: { ...input, source, weight, revises: true, preset: undefined } });
  if (!gesture || (start ?? goal) === undefined) return;
  const { newEnds = [] } = await ask({ kind: "new-ends", earlier: soundText });
  if (!graph.history.isDuring(gesture)) return;
  if (newEnds[0]) commit({ start: undefined });
  if (newEnds[1]) commit({ goal: undefined });
}
