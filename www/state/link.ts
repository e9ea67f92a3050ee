// Links: `#cave?v=2&s=...`, where `s` is a snapshot as JSON, deflated, in URL-safe base64.
import type { NamedNotice } from "./notices.ts";
import { readSnapshot, type Snapshot, VERSION } from "./snapshot.ts";

/** Longer addresses are cut short by some chat programs and browsers. */
const LONGEST_LINK = 32_000;
const LARGEST_INFLATED = 1_000_000;

/** The query of a link to `snapshot`, or nothing if it is too large for one. */
export async function encode(snapshot: Snapshot): Promise<string | undefined> {
  let holdsFile = false;
  const text = JSON.stringify(snapshot, (key, value) => {
    holdsFile ||= key === "kind" && value === "file";
    return value;
  });
  const json = new Blob([text]);
  if (holdsFile || json.size > LARGEST_INFLATED) return undefined;
  // Unlike raw deflate, this has a checksum, so damage cannot pass for another problem.
  const bytes = new Uint8Array(
    await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer(),
  );
  if (bytes.length > (LONGEST_LINK * 3) / 4) return undefined;
  return `v=${VERSION}&s=${btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "")}`;
}

export async function decode(query: URLSearchParams): Promise<Snapshot | NamedNotice> {
  if (Number(query.get("v")) > VERSION) return "newer-link";
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > LARGEST_INFLATED) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const text = atob((query.get("s") ?? "").replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(text, (character) => character.charCodeAt(0))]);
    const json = await new Response(
      packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
    ).json();
    return readSnapshot(Number(query.get("v") ?? 1), json) ?? "damaged-link";
  } catch {
    return size > LARGEST_INFLATED ? "large-link" : "damaged-link";
  }
}
