// What the canvas should show, and the loop that keeps it painted. The latest request wins.
import { computed, effect, signal } from "@preact/signals";
import { ask } from "../engine/client.ts";
import { type Facts, type FrameRequest, type Look, QUEUE_HEAD } from "../engine/protocol.ts";
import { cameraOf, FIT, layOut, type Pair, scaleRange, viewportOf, type World } from "./camera.ts";
import { cave } from "./cave.ts";
import { palette, regionColors } from "./palette.ts";
import { language, presenting } from "./settings.ts";
import { cards, showTrains, startCity, tour } from "./tour.ts";
import { activeView, explaining, showTree } from "./view.ts";

export const view = computed(() => (activeView.value === "tour" ? tour : cave));

/** The canvas's size in CSS pixels, and the device pixels to each. */
export const surface = signal<{ size: Pair; density: number } | undefined>(undefined);

/** Counts changes that only the worker knows of, such as a path to compare. */
export const repaints = signal(0);

export const world = computed((): World | undefined => {
  if (activeView.value === "tour")
    return tour.scene.value && { size: tour.scene.value.board.size, panes: 1, closest: 16 };
  const scene = cave.scene.value;
  return scene && { size: scene.size, panes: scene.runs.length, closest: 150 };
});

export const panes = computed(() =>
  world.value && surface.value ? layOut(world.value, surface.value.size, view.value.camera.value) : [],
);

function lookAt(taken: number, reveal: number): Look {
  const tree = showTree.value;
  if (activeView.value === "tour") {
    const regions = regionColors(tour.scene.value?.board.regions ?? []);
    const pointers = { selected: tour.selected.value, hovered: tour.hovered.value };
    const options = { localNames: language.value === "uk", allTrains: showTrains.value, start: startCity.value };
    return { view: "tour", look: { taken, tree, cards: cards.value, regions, ...options, ...pointers } };
  }
  const [width, height] = cave.scene.value?.size ?? [0, 0];
  const [selected, hovered] = [cave.selected.value, cave.hovered.value].map((at) =>
    at && at.x < width && at.y < height ? at : undefined,
  );
  const tiles = cave.scene.value?.tiles ?? 1;
  return {
    view: "cave",
    look: { taken, reveal, tiles, tree, queue: explaining.value ? QUEUE_HEAD : 0, selected, hovered },
  };
}

/** The present view at some step, on a canvas of any size. */
export function frameRequest(step: number, reveal: number, size: Pair, density: number): FrameRequest | undefined {
  const scene = view.value.scene.value;
  if (!scene || !world.value) return undefined;
  const textScale = presenting.value ? 1.35 : 1;
  const viewports = layOut(world.value, size, view.value.camera.value).map((pane) =>
    viewportOf(pane, density, textScale),
  );
  const last = viewports[viewports.length - 1];
  const canvas = { width: last.x + last.width, height: last.y + last.height, panes: viewports };
  return { scene: scene.id, ...canvas, palette: palette.value, ...lookAt(step, reveal) };
}

const wanted = computed(() => {
  const { step, reveal } = view.value.playback;
  repaints.value;
  return surface.value && frameRequest(step.value, reveal.value, surface.value.size, surface.value.density);
});

const painted = signal<{ facts: Facts; step: number } | undefined>(undefined);

/** What is true of the picture on the canvas. */
export const shown = computed(() =>
  world.value && painted.value?.facts.view === activeView.value ? painted.value : undefined,
);

/** Keeps `canvas` painted until the function returned is called. */
export function paintOn(canvas: HTMLCanvasElement): () => void {
  const renderer = canvas.getContext("bitmaprenderer") as ImageBitmapRenderingContext;
  let isBusy = false;

  async function catchUp(): Promise<void> {
    isBusy = true;
    for (let sent: FrameRequest | undefined; wanted.peek() && sent !== wanted.peek(); ) {
      const request = wanted.peek() as FrameRequest;
      sent = request;
      const frame = await ask((engine) => engine.frame(request)).catch(() => undefined);
      if (!frame) continue;
      if (wanted.peek()?.view !== request.view) {
        frame.bitmap.close();
        continue;
      }
      if (canvas.width !== request.width) canvas.width = request.width;
      if (canvas.height !== request.height) canvas.height = request.height;
      renderer.transferFromImageBitmap(frame.bitmap);
      canvas.dataset.step = String(request.look.taken);
      painted.value = { facts: frame.facts, step: request.look.taken };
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
  const { zoom } = cameraOf(world.value, { ...pane, scale: Math.max(pane.scale, scale) });
  view.value.camera.value = { x: x / world.value.size[0], y: y / world.value.size[1], zoom };
}
