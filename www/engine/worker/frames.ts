// Frames for the page, and the same frames as an animated GIF.
import { transfer } from "comlink";
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { Canvas } from "../../../pkg/pathscope.js";
import type { FrameRequest, Picture } from "../protocol.ts";
import { pausesOf } from "./jobs.ts";
import { sessionOf } from "./sessions.ts";

function newContext(willReadFrequently: boolean): OffscreenCanvasRenderingContext2D {
  const settings = { alpha: false, willReadFrequently };
  return new OffscreenCanvas(1, 1).getContext("2d", settings) as OffscreenCanvasRenderingContext2D;
}

const surfaces = new WeakMap<OffscreenCanvasRenderingContext2D, Canvas>();

/** Returns what is true of the picture. */
function paint(context: OffscreenCanvasRenderingContext2D, request: FrameRequest): unknown {
  const [{ canvas }, surface] = [context, surfaces.get(context) ?? new Canvas(context)];
  surfaces.set(context, surface);
  if (canvas.width !== request.width) canvas.width = request.width;
  if (canvas.height !== request.height) canvas.height = request.height;
  return sessionOf(request.session).paint(surface, request.frame, request.look);
}

const screen = newContext(false);

export function frame(request: FrameRequest): Picture {
  const facts = paint(screen, request);
  const bitmap = screen.canvas.transferToImageBitmap();
  // The canvas has given its memory away. Touching it now gets more before the next seek waits on it.
  setTimeout(() => screen.clearRect(0, 0, 1, 1));
  return transfer({ bitmap, facts }, [bitmap]);
}

export const svg = ({ session, width, height, frame, look }: FrameRequest): string | undefined =>
  sessionOf(session).svg(width, height, frame, look);

const FRAME_MS = 70;
const LAST_FRAME_MS = 2500;

/** The palette's last place, for pixels that are as in the frame before. */
const UNCHANGED = 255;

export async function gif(requests: FrameRequest[], job: number): Promise<Blob> {
  const pause = pausesOf(job);
  const context = newContext(true);
  const { width, height } = requests[0];
  const pixelsOf = (request: FrameRequest): Uint8ClampedArray => {
    paint(context, request);
    return context.getImageData(0, 0, width, height).data;
  };

  // One palette for all frames, so that colours do not flicker.
  const shares = [0.25, 0.55, 1];
  const samples = new Uint8ClampedArray(shares.length * width * height * 4);
  for (const [index, share] of shares.entries()) {
    samples.set(pixelsOf(requests[Math.ceil(share * requests.length) - 1]), index * width * height * 4);
  }
  const colors = quantize(samples, UNCHANGED);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, index) => colors[index] ?? [0, 0, 0]);

  const encoder = GIFEncoder();
  let previous: Uint8Array | undefined;
  for (const [index, request] of requests.entries()) {
    await pause(index / requests.length);
    const indexes = applyPalette(pixelsOf(request), colors);
    const changes = indexes.map((color, at) => (color === previous?.[at] ? UNCHANGED : color));
    const delay = index + 1 === requests.length ? LAST_FRAME_MS : FRAME_MS;
    const layering = { transparent: true, transparentIndex: UNCHANGED, dispose: 1 };
    encoder.writeFrame(changes, width, height, { palette: previous ? undefined : palette, delay, ...layering });
    previous = indexes;
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
