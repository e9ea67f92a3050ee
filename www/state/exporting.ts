// Pictures and files of what is on show.
import { ask, work } from "../engine/client.ts";
import type { Export, FrameRequest } from "../engine/protocol.ts";
import type { Pair } from "./camera.ts";
import { download } from "./files.ts";
import { tell } from "./notices.ts";
import { frameRequest, surface, view, world } from "./stage.ts";

/** A trace takes about 250 bytes a step. */
export const LONGEST_TRACE = 1_100_000;

const SVG_SIDE = 1000;
const GIF_SIDE = 720;
const SEARCH_FRAMES = 70;
const PATH_FRAMES = 12;

const FILE_NAMES: Record<Export, string> = {
  posthoc: "pathscope.trace.json",
  path: "path.csv",
  distances: "distances.csv",
};

/** A size whose longer side is `side`. With the whole world in view it has the world's shape, and no empty sides. */
function sizeWithin(side: number): Pair | undefined {
  if (!surface.value || !world.value) return undefined;
  const [width, height] = world.value.size;
  const shape = view.value.camera.value.zoom <= 1 ? [width * world.value.panes, height] : surface.value.size;
  return shape.map((length) => Math.round(Math.max(length / Math.max(...shape), 0.25) * side)) as Pair;
}

/** Gives false if the picture is too fine for SVG. */
export async function exportSvg(): Promise<boolean> {
  const size = sizeWithin(SVG_SIDE * (world.value?.panes ?? 1));
  const request = size && frameRequest(view.value.playback.step.value, 1, size, 1);
  const text = request && (await ask((engine) => engine.svg(request)).catch(tell));
  if (text) download(new Blob([text], { type: "image/svg+xml" }), "pathscope.svg");
  return !!text;
}

export async function exportGif(): Promise<void> {
  const [size, { playback }] = [sizeWithin(GIF_SIDE), view.value];
  if (!size || !world.value) return;
  const count = Math.min(SEARCH_FRAMES, playback.length.value);
  const search = Array.from({ length: count }, (_, frame) =>
    frameRequest(Math.round(playback.stepAt(frame / count)), 1, size, 1),
  );
  const reveals = world.value.reveals ? PATH_FRAMES : 1;
  const path = Array.from({ length: reveals }, (_, frame) =>
    frameRequest(playback.length.value, (frame + 1) / reveals, size, 1),
  );
  const animation = await work("export", (engine, job) =>
    engine.gif([...search, ...path] as FrameRequest[], job),
  ).catch(tell);
  if (animation) download(animation, "pathscope.gif");
}

export async function exportRun(kind: Export): Promise<void> {
  const [session, pane] = [view.value.solved.value?.id ?? 0, view.value.pane.value];
  const file = await work("export", (engine, job) => engine.exportRun(session, pane, kind, job)).catch(tell);
  if (file) download(file, FILE_NAMES[kind]);
}
