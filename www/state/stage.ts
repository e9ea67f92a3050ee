// What the canvas should show, and the loop that keeps it painted. The latest request wins.
import { computed, effect, signal } from "@preact/signals";
import { ask } from "../engine/client.ts";
import type { Failure, FrameRequest } from "../engine/protocol.ts";
import { cameraAt, FIT, layOut, type Pair, scaleRange, viewportOf } from "./camera.ts";
import { palette } from "./palette.ts";
import { presenting } from "./settings.ts";
import { type AnyView, activeView, explaining, showTree, views } from "./view.ts";

/** How many entries of the queue the page shows. */
const QUEUE_HEAD = 6;

export const view = computed((): AnyView => activeView.value ?? views[0]);
export const world = computed(() => view.value.world.value);

/** The canvas's size in CSS pixels, and the device pixels to each. */
export const surface = signal<{ size: Pair; density: number } | undefined>(undefined);

export const panes = computed(() =>
  world.value && surface.value ? layOut(world.value, surface.value.size, view.value.camera.value) : [],
);

/** The present view at some step, on a canvas of any size. */
export function frameRequest(taken: number, reveal: number, size: Pair, density: number): FrameRequest | undefined {
  const { solved, camera, design } = view.value;
  if (!solved.value || !world.value) return undefined;
  const textScale = presenting.value ? 1.35 : 1;
  const viewports = layOut(world.value, size, camera.value).map((pane) => viewportOf(pane, density, textScale));
  const last = viewports[viewports.length - 1];
  const queue = explaining.value ? QUEUE_HEAD : 0;
  return {
    session: solved.value.id,
    width: last.x + last.width,
    height: last.y + last.height,
    frame: { panes: viewports, palette: palette.value, taken, reveal, tree: showTree.value, queue },
    look: design.look(solved.value.scene),
  };
}

const wanted = computed(() => {
  const { step, reveal } = view.value.playback;
  return surface.value && frameRequest(step.value, reveal.value, surface.value.size, surface.value.density);
});

/** Keeps `canvas` painted until the function returned is called. */
export function paintOn(canvas: HTMLCanvasElement): () => void {
  const renderer = canvas.getContext("bitmaprenderer") as ImageBitmapRenderingContext;
  let isBusy = false;

  async function paint(owner: AnyView, request: FrameRequest): Promise<void> {
    const picture = await ask((engine) => engine.frame(request)).catch((failure: Failure) =>
      owner.solver.blame(failure),
    );
    if (!picture) return;
    if (owner !== view.peek() || !wanted.peek()) return picture.bitmap.close();
    if (canvas.width !== request.width) canvas.width = request.width;
    if (canvas.height !== request.height) canvas.height = request.height;
    renderer.transferFromImageBitmap(picture.bitmap);
    canvas.dataset.step = String(request.frame.taken);
    owner.painted.value = { session: request.session, step: request.frame.taken, facts: picture.facts };
    owner.solver.acquit();
  }

  async function catchUp(): Promise<void> {
    isBusy = true;
    for (let sent: FrameRequest | undefined; wanted.peek() && sent !== wanted.peek();) {
      sent = wanted.peek() as FrameRequest;
      await paint(view.peek(), sent);
    }
    isBusy = false;
  }

  return effect(() => {
    if (!wanted.value) {
      renderer.transferFromImageBitmap(null);
      delete canvas.dataset.step;
    } else if (!isBusy) {
      catchUp();
    }
  });
}

export function fit(): void {
  view.value.camera.value = FIT;
}

export function zoomBy(factor: number): void {
  const [pane] = panes.value;
  if (!world.value || !pane) return;
  const [least, most] = scaleRange(world.value, pane);
  const { camera } = view.value;
  camera.value = {
    ...camera.value,
    zoom: (camera.value.zoom * Math.max(least, Math.min(most, pane.scale * factor))) / pane.scale,
  };
}

/** Moves the camera to a place if it is out of sight, or to see it at `scale` or closer. */
export function bringIntoView([x, y]: Pair, scale = 0): void {
  const [pane] = panes.value;
  if (!world.value || !pane) return;
  const [across, down] = [pane.left + x * pane.scale, pane.top + y * pane.scale];
  if (pane.scale >= scale && across > 0 && down > 0 && across < pane.width && down < pane.height) return;
  view.value.camera.value = cameraAt(world.value, { ...pane, scale: Math.max(pane.scale, scale) }, [x, y]);
}
