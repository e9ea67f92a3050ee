// Text and files as sources, and the store that keeps large ones across a reload.
import { del, get, keys, set } from "idb-keyval";
import { LONGEST_TEXT, type Source } from "../engine/protocol.ts";

/** A matrix at the limit of 2^25 cells, with seven digits and a separator to each, is smaller. */
export const LARGEST_FILE = 300_000_000;

/** Enough for a map and its scenarios in each of a few tabs. */
const FILES_KEPT = 6;
const KEY_PREFIX = "pathscope.file.";

export function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

async function keep(id: string, bytes: ArrayBuffer): Promise<void> {
  await set(KEY_PREFIX + id, bytes);
  const ours = (await keys()).filter((key) => String(key).startsWith(KEY_PREFIX));
  await Promise.all(ours.slice(0, -FILES_KEPT).map((key) => del(key)));
}

export function keptFile(id: string): Promise<ArrayBuffer | undefined> {
  // Release 0.1 kept a Blob.
  return get<ArrayBuffer | Blob>(KEY_PREFIX + id)
    .then((kept) => (kept instanceof Blob ? kept.arrayBuffer() : kept))
    .catch(() => undefined);
}

function fileSource(bytes: ArrayBuffer, name?: string): Source {
  // Keys come back sorted, so the time puts the oldest first.
  const id = `${Date.now()}.${Math.random().toString(36).slice(2)}`;
  // Without storage the file still opens; it is only a reload that will say it is gone.
  keep(id, bytes).catch(() => {});
  return { kind: "file", bytes, id, name };
}

export function textSource(text: string, name?: string): Source {
  return text.length > LONGEST_TEXT
    ? fileSource(new TextEncoder().encode(text).buffer, name)
    : { kind: "text", text, name };
}

export async function sourceOf(file: File): Promise<Source> {
  return file.size > LONGEST_TEXT
    ? fileSource(await file.arrayBuffer(), file.name)
    : textSource(await readText(file), file.name);
}

export function download(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
