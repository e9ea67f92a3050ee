// The worker: it owns the engine and the pixels.

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { expose } from "comlink";
import init, { classify } from "../package.ts";
import type { FileKind } from "../protocol.ts";
import { frame, gif } from "./frames.ts";
import { cancel, reportTo, toFailure } from "./jobs.ts";
import { exportRun, open, request, stepAtDistance, validate } from "./sessions.ts";

const kindOf = (head: ArrayBuffer): FileKind => classify(legacyHookDecode(head));

const api = { cancel, reportTo, kindOf, open, validate, request, stepAtDistance, exportRun, frame, gif };

export type Api = typeof api;

/** Waits for the engine, and turns an error into data, since Comlink keeps only an error's message. */
function guarded(method: (...parameters: never[]) => unknown): (...parameters: never[]) => Promise<unknown> {
  return async (...parameters) => {
    try {
      await init();
      return await method(...parameters);
    } catch (thrown) {
      throw toFailure(thrown);
    }
  };
}

expose(Object.fromEntries(Object.entries(api).map(([name, method]) => [name, guarded(method)])));
