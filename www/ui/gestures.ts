// Pointer input on the canvas: d3-zoom moves the camera, unless the view's tool takes the drag
// or the gesture is better left to scroll the page.
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { cameraOf, type Pair, scaleRange } from "../state/camera.ts";
import { embedded } from "../state/settings.ts";
import { panes, view, world } from "../state/stage.ts";
import { isSlip } from "./taps.ts";

/** A place under the pointer, in the world's units. */
export interface Touch {
  at: Pair;
  /** How near a fingertip or cursor counts as on something. */
  reach: number;
  pane: number;
}

/** What a view does with the pointer and the keyboard. */
export interface Tool {
  /** Takes a drag that starts here, and returns what follows it. */
  grab?(touch: Touch): ((touch: Touch) => void) | undefined;
  tap(touch: Touch): void;
  /** Returns the cursor to show. */
  hover(touch: Touch | undefined): string;
  /** Moves the selection by keyboard. */
  nudge(direction: Pair): void;
  /** Acts on the selection by keyboard. */
  act(): void;
}

const TAP_SLOP = 6;

/** The most that one turn of the wheel zooms with Ctrl held, in doublings. A trackpad's pinch sends far less. */
const LARGEST_PINCH = 0.4;

/** Whether one finger should scroll the page: in an embed, or when there is nothing to pan to. */
function swipeScrolls(): boolean {
  const [{ left, top, width, height, scale }, [across, down] = [0, 0]] = [panes.value[0], world.value?.size];
  const isWhole = Math.min(left, top, width - left - across * scale, height - top - down * scale) > -1;
  return embedded.value || (isWhole && document.documentElement.scrollHeight > innerHeight);
}

function wheelDelta({ deltaY, deltaMode, ctrlKey }: WheelEvent): number {
  const doublings = -deltaY * [0.002, 0.05, 1][deltaMode];
  return ctrlKey ? Math.max(-LARGEST_PINCH, Math.min(LARGEST_PINCH, 10 * doublings)) : doublings;
}

export function listen(canvas: HTMLCanvasElement, tool: Tool): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let pane = 0;
  let press: { from: Pair; follow?: (touch: Touch) => void } | undefined;

  function touchOf({
    offsetX,
    offsetY,
    pointerType,
  }: PointerEvent | (WheelEvent & { pointerType?: string })): Touch | undefined {
    // A drag stays in the pane where it began.
    if (!press)
      pane = Math.max(
        0,
        panes.value.findLastIndex(({ x, y }) => offsetX >= x && offsetY >= y),
      );
    if (!panes.value[pane]) return undefined;
    const { x, y, left, top, scale } = panes.value[pane];
    return {
      at: [(offsetX - x - left) / scale, (offsetY - y - top) / scale],
      reach: (pointerType === "touch" ? 22 : 13) / scale,
      pane,
    };
  }

  function movesCamera(event: MouseEvent & Partial<TouchEvent>): boolean {
    if (panes.value.length === 0 || event.button) return false;
    if (event.type === "wheel") return !embedded.value || event.ctrlKey || event.metaKey;
    return !press?.follow && !(event.touches?.length === 1 && swipeScrolls());
  }

  const camera = zoom<HTMLCanvasElement, unknown>()
    .filter(movesCamera)
    .wheelDelta(wheelDelta)
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
      const aimed = panes.value[pane];
      if (!sourceEvent || !world.value || !aimed) return;
      view.value.camera.value = cameraOf(world.value, {
        ...aimed,
        scale: transform.k,
        left: transform.x - aimed.x,
        top: transform.y - aimed.y,
      });
    });

  /** Buttons, keys and links move the camera too, so d3 is told where it is before each gesture. */
  function prepare(event: PointerEvent | WheelEvent): Touch | undefined {
    const touch = touchOf(event);
    if (!touch || !world.value) return undefined;
    const { x, y, left, top, scale } = panes.value[pane];
    camera.scaleExtent(scaleRange(world.value, panes.value[pane]));
    select(canvas).property("__zoom", zoomIdentity.translate(x + left, y + top).scale(scale));
    return touch;
  }

  function onDown(event: PointerEvent): void {
    // A second finger makes it a pinch.
    if (!event.isPrimary) press = undefined;
    const touch = event.isPrimary && event.button === 0 ? prepare(event) : undefined;
    if (!touch) return;
    press = { from: [event.clientX, event.clientY], follow: tool.grab?.(touch) };
    if (press.follow) canvas.setPointerCapture(event.pointerId);
  }

  function onMove(event: PointerEvent): void {
    const touch = event.isPrimary && (press || !event.buttons) ? touchOf(event) : undefined;
    if (touch && press?.follow) press.follow(touch);
    else if (!event.buttons) canvas.style.cursor = tool.hover(touch);
  }

  function onUp(event: PointerEvent): void {
    const isTap =
      press &&
      event.type === "pointerup" &&
      Math.hypot(event.clientX - press.from[0], event.clientY - press.from[1]) < TAP_SLOP;
    const touch = isTap && !isSlip() ? touchOf(event) : undefined;
    if (touch) tool.tap(touch);
    press = undefined;
  }

  // The browser scrolls unless a touch's moves are cancelled, as d3 does for its own.
  canvas.style.touchAction = "pan-x pan-y";
  canvas.addEventListener("touchmove", (event) => press?.follow && event.preventDefault(), {
    ...options,
    passive: false,
  });
  canvas.addEventListener("wheel", prepare, { ...options, passive: true });
  canvas.addEventListener("pointerdown", onDown, options);
  canvas.addEventListener("pointermove", onMove, options);
  canvas.addEventListener("pointerleave", () => tool.hover(undefined), options);
  addEventListener("pointerup", onUp, options);
  addEventListener("pointercancel", onUp, options);
  select(canvas).call(camera).on("dblclick.zoom", null);
  return () => listening.abort();
}
