// From a source to a grid, and back.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { Grid } from "../package.ts";
import { LONGEST_TEXT, type Source } from "../protocol.ts";

export function textOf(source: Source): string {
  // The Encoding Standard's "decode", which unlike TextDecoder honours a UTF-16 byte order mark.
  if (source.kind === "file") return legacyHookDecode(source.bytes);
  return source.kind === "text" ? source.text : "";
}

function load(source: Source): Grid {
  if (source.kind === "random") return Grid.random(source.size, source.size, source.seed);
  if (source.kind === "maze") return Grid.maze(source.size, Math.ceil(source.size * 0.7), source.seed);
  return Grid.parse(textOf(source));
}

export const keyOf = (source: Source): string => JSON.stringify(source);

let kept: { key: string; grid: Grid } | undefined;

/** The grid of a source. It stays valid until another source is asked for. */
export function gridOf(source: Source): Grid {
  const key = keyOf(source);
  if (kept?.key !== key) {
    kept?.grid.free();
    kept = undefined;
    kept = { key, grid: load(source) };
  }
  return kept.grid;
}

/** A generated grid as text, if that fits the text box. */
export function shownText(source: Source, grid: Grid): string | undefined {
  return "seed" in source && (grid.width + 1) * grid.height <= LONGEST_TEXT ? grid.toText() : undefined;
}
