// Copies of a large file, made a slice to a task so that the page keeps answering.
import { nextTask } from "../engine/tasks.ts";

const SLICE_BYTES = 4_000_000;

async function inSlices(bytes: ArrayBuffer, take: (slice: Uint8Array<ArrayBuffer>) => void): Promise<void> {
  for (let at = 0; at < bytes.byteLength; at += SLICE_BYTES) {
    if (at > 0) await nextTask();
    take(new Uint8Array(bytes).subarray(at, at + SLICE_BYTES));
  }
}

export async function copyOf(bytes: ArrayBuffer): Promise<ArrayBuffer> {
  const copy = new Uint8Array(bytes.byteLength);
  await inSlices(bytes, (slice) => copy.set(slice, slice.byteOffset));
  return copy.buffer;
}

export async function blobOf(bytes: ArrayBuffer): Promise<Blob> {
  const parts: Blob[] = [];
  await inSlices(bytes, (slice) => parts.push(new Blob([slice])));
  return new Blob(parts);
}
