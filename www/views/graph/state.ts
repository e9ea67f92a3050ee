// The graph view's problem, and the ways to replace it.
import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import type * as engine from "../../engine/protocol.ts";
import { ALGORITHM_IDS } from "../../i18n/algorithms.ts";
import type { Pair } from "../../state/camera.ts";
import { bytesOf, download, downloadSource, readText, textSource } from "../../state/files.ts";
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

export const ask = (request: engine.NetworkRequest): Promise<engine.NetworkReply> =>
  graph.ask<engine.NetworkReply>(request).catch((failure) => tell(failure) ?? ({} as engine.NetworkReply));

async function downloadInput(): Promise<void> {
  const { source } = graph.problem.value.input;
  if (source) return downloadSource(source, "graph.txt");
  const { text } = await ask({ kind: "text" });
  if (text) download(new Blob([text]), "graph.txt");
}

/** Opens a new input. It starts clean: nothing that was chosen for the last one carries over. */
function open(input: Problem["input"]): void {
  batch(() => {
    graph.reframe();
    graph.replace({ input }, "play");
  });
}

const HEAD_LENGTH = 4096;

/** Which of a pair of DIMACS files an opening is of. */
const dimacsPart = (head: string): "co" | "gr" | undefined =>
  /^(p aux sp co|v \d+ -?\d+ -?\d+\s*$)/m.test(head) ? "co" : /^p sp \d/m.test(head) ? "gr" : undefined;

async function partOf(file: engine.Source | undefined): Promise<"co" | "gr" | undefined> {
  const bytes = file && (await bytesOf(file));
  return bytes && dimacsPart(await readText(new Blob([bytes.slice(0, HEAD_LENGTH)])));
}

/** Opens a text. A `.gr` file and its `.co` are joined, whether they come together or one after the other. */
export async function take(first: engine.Source, second?: engine.Source): Promise<void> {
  if (!second && first.kind === "text" && !dimacsPart(first.text.slice(0, HEAD_LENGTH))) return open({ source: first });
  const files = [first, second, graph.problem.value.input.source];
  const parts = await Promise.all(files.map(partOf));
  const [source, coordinates] = (["gr", "co"] as const).map((part) => files[parts.indexOf(part)]);
  open(parts[0] && source ? { source, coordinates } : { source: first });
}

const endLines = (text = ""): string => String(text.match(/^\s*(start|goal)\b.*/gim));

/** Takes the text as it has been typed or edited. Ends that it newly names replace any that were clicked. */
export function revise(text: string, gesture?: unknown): void {
  const { source, coordinates, directed, weight: chosen } = graph.problem.value.input;
  const weight = text.includes(chosen ?? "") ? chosen : undefined;
  const input = { source: textSource(text, source?.name), coordinates, directed, weight, revises: true };
  const namesEnds = gesture && endLines(text) !== endLines(source?.kind === "text" ? source.text : "");
  const ends = namesEnds ? { start: undefined, goal: undefined } : {};
  graph.commit({ input, ...ends }, isPractising.value ? 0 : "end", gesture);
}
