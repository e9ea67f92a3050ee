// Text and files as sources, and the store that keeps large ones across a reload.

import { del, get, keys, set } from "idb-keyval";
import type { Source } from "../engine/protocol.ts";
import { blobOf } from "./copying.ts";

/** Longer text than this makes a text box slow, so it is kept as a file. */
export const LONGEST_TEXT = 100_000;

/** A matrix at the limit of 2^25 cells, with seven digits and a separator to each, is smaller. */
export const LARGEST_FILE = 300_000_000;

/** Enough for a map, its scenarios and a log in each of a few tabs. */
const FILES_KEPT = 12;
const KEY_PREFIX = "pathscope.file.";

/** Files stay in memory up to this many bytes, so that undo works even where nothing can be stored. */
const BYTES_HELD = 700_000_000;

/** A file is stored once the engine has had time to get its copy, which the first picture waits for. */
const HANDED_OVER_PER_MS = 100_000;

/** By id, oldest first. */
const held = new Map<string, ArrayBuffer | (() => ArrayBuffer)>();

let isInUse = (_id: string): boolean => false;

/** Says which files must not make way for newer ones. */
export function spareFiles(test: typeof isInUse): void {
  isInUse = test;
}

export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** Storing bytes copies them all in one task. A Blob does not, but WebKit cannot store one in a private window. */
async function keep(id: string, bytes: ArrayBuffer): Promise<void> {
  await set(KEY_PREFIX + id, await blobOf(bytes)).catch(() => set(KEY_PREFIX + id, bytes));
  const ours = (await keys()).map(String).filter((key) => key.startsWith(KEY_PREFIX));
  const spare = ours.slice(0, -FILES_KEPT).filter((key) => !isInUse(key.slice(KEY_PREFIX.length)));
  await Promise.all(spare.map((key) => del(key)));
}

function hold(id: string, bytes: ArrayBuffer): void {
  let total = bytes.byteLength;
  for (const [other, file] of [...held].reverse()) {
    total += file instanceof ArrayBuffer ? file.byteLength : 0;
    if (total > BYTES_HELD && file instanceof ArrayBuffer && !isInUse(other)) held.delete(other);
  }
  held.set(id, bytes);
}

const encode = (text: string): ArrayBuffer => new TextEncoder().encode(text).buffer;

/** A source's bytes, unless the browser has let them go. */
export async function bytesOf(source: Source): Promise<ArrayBuffer | undefined> {
  if (source.kind === "text") return encode(source.text);
  const file = held.get(source.id);
  if (file) return file instanceof ArrayBuffer ? file : file();
  const kept = await get<ArrayBuffer | Blob>(KEY_PREFIX + source.id).catch(() => undefined);

  return kept instanceof Blob ? kept.arrayBuffer() : kept;
}

/** A file that the page itself can make, and that is made only if the engine asks for it. */
export function builtInSource(id: string, make: () => string): Source {
  held.set(id, () => encode(make()));
  return { kind: "file", id };
}

export function fileSource(bytes: ArrayBuffer, name?: string): Source {
  // Keys come back sorted, so the time puts the oldest first.
  const id = `${Date.now()}.${Math.random().toString(36).slice(2)}`;
  hold(id, bytes);
  // Without storage the file still opens; it is only a reload that will say it is gone.
  setTimeout(() => keep(id, bytes).catch(() => {}), bytes.byteLength / HANDED_OVER_PER_MS);
  return { kind: "file", id, name };
}

export function textSource(text: string, name?: string): Source {
  return text.length > LONGEST_TEXT ? fileSource(encode(text), name) : { kind: "text", text, name };
}

export async function sourceOf(file: File): Promise<Source> {
  return file.size > LONGEST_TEXT
    ? fileSource(await file.arrayBuffer(), file.name)
    : textSource(await readText(file), file.name);
}

export async function downloadSource(source: Source, name: string): Promise<void> {
  const bytes = await bytesOf(source);
  if (bytes) download(new Blob([bytes]), source.name ?? name);
}

export function download(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
