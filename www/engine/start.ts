// Starts the WebAssembly, which the build has gzipped and written in base64.
import { fromBase64 } from "@exodus/bytes/base64.js";
import instantiate from "../../pkg/pathscope.js";

export async function start(packed: string): Promise<void> {
  // Not through a Blob, which WebKit's workers cannot read in a page opened from disk.
  const binary = new Response(fromBase64(packed)).body?.pipeThrough(new DecompressionStream("gzip"));
  await instantiate({ module_or_path: await new Response(binary).arrayBuffer() });
}
