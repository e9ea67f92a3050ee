// Images, which the browser decodes and the engine turns into the PGM files that the page keeps.
import { transfer } from "comlink";
import { ask } from "./client.ts";

/** The most cells that a grid may have. */
const MOST_PIXELS = 2 ** 25;

/** Gives nothing for an image that is too large, and throws for one that the browser cannot read. */
export async function asGreymap(file: File): Promise<ArrayBuffer | undefined> {
  if (/^P\d/.test(await file.slice(0, 8).text())) return file.arrayBuffer();
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" });
  if (bitmap.width * bitmap.height > MOST_PIXELS) return undefined;
  return ask((engine) => engine.greymapOf(transfer(bitmap, [bitmap])));
}
