// Sends each chosen or dropped file to the view that it belongs to.
import { ask } from "../engine/client.ts";
import { asGreymap } from "../engine/images.ts";
import type { FileKind, Source } from "../engine/protocol.ts";
import { goTo } from "./address.ts";
import { bytesOf, fileSource, LARGEST_FILE, sourceOf } from "./files.ts";
import { notice } from "./notices.ts";
import { view } from "./stage.ts";
import { type AnyView, views } from "./view.ts";

/** More than the engine's classifier looks at, even in UTF-16. */
const HEAD_BYTES = 16_384;

/** Far more than a board of 2,000 cities needs. */
const LARGEST_BOARD = 20_000_000;

const classify = (head: ArrayBuffer): Promise<FileKind> => ask((engine) => engine.kindOf(head));

export async function kindOf(source: Source): Promise<FileKind | undefined> {
  const bytes = await bytesOf(source);
  return bytes && classify(bytes.slice(0, HEAD_BYTES));
}

export const viewFor = (kind: FileKind): AnyView | undefined =>
  [view.value, ...views].find(({ design }) => design.takes[kind]);

export function openAs(kind: FileKind, source: Source, ...others: Source[]): void {
  const owner = viewFor(kind);
  if (!owner) return;
  goTo(owner);
  owner.design.takes[kind]?.(source, ...others);
}

async function imageSource(file: File): Promise<Source | undefined> {
  const greymap = await asGreymap(file);
  return greymap && fileSource(greymap, file.name);
}

let latest: File[] | undefined;

export async function openFiles(files: File[]): Promise<void> {
  if (files.length === 0) return;
  latest = files;
  const [{ design }, read] = [view.value, new Map<FileKind, Source[]>()];
  try {
    for (const file of files) {
      const found = await classify(await file.slice(0, HEAD_BYTES).arrayBuffer());
      // Whatever is nothing else is classed as a grid.
      const kind = /^image\/(?!svg)/.test(file.type) ? "image" : found === "grid" ? (design.assumes ?? found) : found;
      if (file.size > (kind === "board" ? LARGEST_BOARD : LARGEST_FILE)) {
        notice.value = "large-file";
        return;
      }
      // A graph may come with a second file, of coordinates.
      const earlier = read.get(kind) ?? [];
      if (earlier.length >= (kind === "graph" ? 2 : 1)) continue;
      const source = await (kind === "image" ? imageSource(file) : sourceOf(file));
      if (!source) {
        notice.value = "large-image";
        return;
      }
      read.set(kind, [...earlier, source]);
    }
  } catch {
    notice.value = "unreadable-file";
    return;
  }
  if (latest !== files) return;
  for (const [kind, [source, ...others]] of read) openAs(kind, source, ...others);
}
