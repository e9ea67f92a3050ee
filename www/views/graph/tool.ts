// On a graph a tap picks a node or an edge, and a drag moves a node or, among streets, an end.
import { batch, effect, signal } from "@preact/signals";
import type { GraphEdit, Site } from "../../engine/protocol.ts";
import type { Pair } from "../../state/camera.ts";
import { notice } from "../../state/notices.ts";
import { embedded } from "../../state/settings.ts";
import { bringIntoView } from "../../state/stage.ts";
import type { Tool, Touch } from "../../ui/gestures.ts";
import { choose } from "./practice.ts";
import { ask, dragged, facts, graph, isPractising, pickedEdge, revise } from "./state.ts";
import { words } from "./words/index.ts";

/** While it is on, a tap on the paper adds a node, and taps on two nodes join them. */
export const isDrawing = signal(false);

/** The node that Enter was pressed on, which the next Enter joins to another. */
let held: string | undefined;

// An edge goes by its number, which means nothing in another graph.
effect(() => {
  graph.solved.value;
  pickedEdge.value = undefined;
  dragged.value = undefined;
});

export async function edit(change: GraphEdit): Promise<void> {
  const { text, isRewritten } = await ask({ kind: "text", edit: change });
  if (text) revise(text);
  else dragged.value = undefined;
  if (isRewritten) notice.value = { text: () => words.value.edit.rewritten, isNews: true };
}

/** Selects a node, or the next one that way from it, and makes sure that it can be seen. */
export async function inspect(name: string, towards?: Pair): Promise<void> {
  const { node } = await ask({ kind: "find", node: name, towards });
  if (!node) return;
  graph.selected.value = node.name;
  bringIntoView(node.at);
}

function join(from: string, to: string): void {
  graph.selected.value = undefined;
  edit({ kind: "add-edge", from, to, weight: 1, directed: !!graph.scene.value?.isDirected });
}

const apart = (one: Pair, other: Pair): number => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** The nodes that can be dragged: those of a figure, or else the two ends. */
function siteUnder({ at, reach }: Touch): Site | undefined {
  const scene = graph.scene.value;
  if (!scene || embedded.value || isPractising.value) return undefined;
  const sites = (facts.value?.isFigure && scene.sites) || [scene.goal, scene.start];
  const near = sites.filter((site) => apart(site.at, at) < 1.5 * reach);
  return near.sort((one, other) => apart(one.at, at) - apart(other.at, at))[0];
}

function moveNode({ name, at: from }: Site, first: Touch): (touch: Touch) => void {
  const listening = new AbortController();
  const drop = ({ type }: Event): void => {
    listening.abort();
    if (dragged.value && type === "pointerup") edit({ kind: "move-node", node: name, to: dragged.value[1] });
    else dragged.value = undefined;
  };
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, drop, { signal: listening.signal });
  return ({ at, reach }) => {
    if (dragged.value || apart(at, first.at) > reach / 2)
      dragged.value = [name, [from[0] + at[0] - first.at[0], from[1] + at[1] - first.at[1]]];
  };
}

function moveEnd(end: "start" | "goal"): (touch: Touch) => void {
  const update = graph.beginGesture();
  let [latest, isBusy]: [Touch | undefined, boolean] = [undefined, false];
  return async (touch) => {
    latest = touch;
    if (isBusy) return;
    isBusy = true;
    for (let sent: Touch | undefined; sent !== latest;) {
      sent = latest;
      const { node } = await ask({ kind: "pick", ...sent });
      if (node && node.name !== graph.problem.value[end]) update({ [end]: node.name });
    }
    isBusy = false;
  };
}

export const graphTool: Tool = {
  grab(touch) {
    const [site, scene] = [siteUnder(touch), graph.scene.value];
    if (!site) return undefined;
    return site === scene?.start ? moveEnd("start") : site === scene?.goal ? moveEnd("goal") : moveNode(site, touch);
  },

  async tap(touch) {
    if (embedded.value) return;
    const { node, edge } = await ask({ kind: "pick", ...touch });
    const [from, canEdit] = [graph.selected.value, !!graph.scene.value?.sites];
    if (isPractising.value) return node && choose(node.name);
    const isAdding = isDrawing.value && canEdit;
    if (isAdding && node && from !== undefined && from !== node.name) return join(from, node.name);
    if (isAdding && !node && !edge && from === undefined && !pickedEdge.value)
      return edit({ kind: "add-node", at: touch.at });
    batch(() => {
      graph.chosenPane.value = touch.pane;
      graph.selected.value = node?.name === from ? undefined : node?.name;
      pickedEdge.value = canEdit ? edge : undefined;
    });
  },

  hover: (touch) => (touch && siteUnder(touch) ? "move" : isDrawing.value ? "crosshair" : ""),

  nudge(direction) {
    const [from, scene] = [graph.selected.value, graph.scene.value];
    if (scene) inspect(from ?? scene.start.name, from === undefined ? undefined : direction);
  },

  act() {
    const node = graph.selected.value;
    if (node === undefined) return;
    if (isPractising.value) return choose(node);
    if (isDrawing.value && held !== undefined) join(held, node);
    held = isDrawing.value && held === undefined ? node : undefined;
  },
};
