// The worker: it owns the engine and the pixels.

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { expose, transfer } from "comlink";
import { classify, toPgm } from "../../../pkg/pathscope.js";
import type { FileKind } from "../protocol.ts";
import { start } from "../start.ts";
import { frame, gif, svg } from "./frames.ts";
import { cancel, reportTo, toFailure } from "./jobs.ts";
import { exportRun, open, request, stepAtDistance, validate } from "./sessions.ts";

const kindOf = (head: ArrayBuffer): FileKind => classify(legacyHookDecode(head));

function greymapOf(bitmap: ImageBitmap): ArrayBuffer {
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const file = toPgm(context.getImageData(0, 0, width, height)).buffer as ArrayBuffer;
  return transfer(file, [file]);
}

let started: Promise<void> | undefined;

/** The page's first call. */
function load(packed: string): void {
  started = start(packed);
}

const api = {
  greymapOf,
  cancel,
  reportTo,
  kindOf,
  open,
  validate,
  request,
  stepAtDistance,
  exportRun,
  frame,
  gif,
  svg,
};

export type Api = typeof api & { load: typeof load };

/** Waits for the engine, and turns an error into data, since Comlink keeps only an error's message. */
function guarded(method: (...parameters: never[]) => unknown): (...parameters: never[]) => Promise<unknown> {
  return async (...parameters) => {
    try {
      await started;
      return await method(...parameters);
    } catch (thrown) {
      throw toFailure(thrown);
    }
  };
}

expose({ load, ...Object.fromEntries(Object.entries(api).map(([name, method]) => [name, guarded(method)])) });
