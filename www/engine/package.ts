// The entry of the `pathscope` package.
import packed from "../../pkg/binary.js";
import * as bindings from "../../pkg/pathscope.js";
import { afterInit, guardClasses, markReady } from "./guards.ts";
import { start } from "./start.ts";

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

/** Starts the engine. It is inside this module, so nothing is fetched. Calling again is free. */
export default function init(): Promise<void> {
  started ??= start(packed).then(markReady);
  return started;
}
