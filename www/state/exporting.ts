// Pictures and files of what is on show.
import { work } from "../engine/client.ts";
import type { Export, FrameRequest } from "../engine/protocol.ts";
import type { Pair } from "./camera.ts";
import { download } from "./files.ts";
import { tell } from "./notices.ts";
import { frameRequest, surface, view, world } from "./stage.ts";

/** A trace takes about 250 bytes a step. */
export const LONGEST_TRACE = 1_100_000;

const GIF_SIDE = 720;
const SEARCH_FRAMES = 70;
const PATH_FRAMES = 12;

const FILE_NAMES: Record<Export, string> = {
  posthoc: "pathscope.trace.json",
  path: "path.csv",
  distances: "distances.csv",
};

export function exportPng(): void {
  const stage = document.querySelector("canvas");
  if (!stage) return;
  // WebKit makes no Blob of a `bitmaprenderer` canvas, so a 2D copy is saved.
  const copy = Object.assign(document.createElement("canvas"), { width: stage.width, height: stage.height });
  copy.getContext("2d")?.drawImage(stage, 0, 0);
  copy.toBlob((picture) => picture && download(picture, "pathscope.png"));
}

export async function exportGif(): Promise<void> {
  if (!surface.value || !world.value) return;
  const { playback, camera } = view.value;
  // With the whole world in view, the frame takes the world's shape and has no empty sides.
  const [width, height] = world.value.size;
  const shape = camera.value.zoom <= 1 ? [width * world.value.panes, height] : surface.value.size;
  const size = shape.map((side) => Math.round(Math.max(side / Math.max(...shape), 0.25) * GIF_SIDE)) as Pair;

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
