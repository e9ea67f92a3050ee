// The entry of the `pathscope` package. The page's worker starts the engine through it too.
import { fromBase64 } from "@exodus/bytes/base64.js";
import packed from "../../pkg/binary.js";
import * as bindings from "../../pkg/pathscope.js";
import { afterInit, guardClasses, markReady } from "./guards.ts";

export type * from "../../pkg/pathscope.js";
export {
  Board,
  Game,
  Graph,
  GraphReplay,
  GraphRun,
  GraphSearch,
  Grid,
  Layout,
  Replay,
  Run,
  Search,
  Tour,
} from "../../pkg/pathscope.js";

guardClasses(bindings);

/** Says which reader a text is for. The first 4 KB of a file are enough. */
export const classify: typeof bindings.classify = afterInit(bindings.classify);

/** Reads a Moving AI `.scen` file. */
export const parseScenarios: typeof bindings.parseScenarios = afterInit(bindings.parseScenarios);

let started: Promise<void> | undefined;

async function start(): Promise<void> {
  // Not through a Blob, which WebKit's workers cannot read in a page opened from disk.
  const binary = new Response(fromBase64(packed)).body?.pipeThrough(new DecompressionStream("gzip"));
  await bindings.default({ module_or_path: await new Response(binary).arrayBuffer() });
  markReady();
}

/** Starts the engine. It is inside this module, so nothing is fetched. Calling again is free. */
export default function init(): Promise<void> {
  started ??= start();
  return started;
}
