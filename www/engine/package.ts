// The entry of the `pathscope` package. The page's worker starts the engine through it too.
import packed from "../../pkg/binary.js";
import instantiate from "../../pkg/pathscope.js";

export type {
  Agreement,
  Algorithm,
  Cause,
  Change,
  Check,
  City,
  DiagnoseOptions,
  Diagnosis,
  Explanation,
  Export,
  Finding,
  FindingId,
  Format,
  Inspection,
  Method,
  Mode,
  Move,
  Moves,
  Objective,
  Offer,
  Options,
  Outcome,
  Point,
  Queued,
  Reading,
  Ruling,
  Scenario,
  Step,
  TourOptions,
  Verdict,
} from "../../pkg/pathscope.js";
export { Board, Grid, parseScenarios, Run, Search, Tour } from "../../pkg/pathscope.js";

let started: Promise<void> | undefined;

async function start(): Promise<void> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  // Not through a Blob, which WebKit's workers cannot read in a page opened from disk.
  const binary = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  await instantiate({ module_or_path: await new Response(binary).arrayBuffer() });
}

/** Starts the engine. It is inside this module, so nothing is fetched. Calling again is free. */
export default function init(): Promise<void> {
  started ??= start();
  return started;
}
