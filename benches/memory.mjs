// Prints the engine's peak bytes a cell, from text to a run that can be scrubbed.
// WebAssembly memory never shrinks, so each figure needs a process: `memory.mjs WIDTH HEIGHT [ALGORITHM]`.
import init, { Grid } from "pathscope";
import { heapOf, noise, textOf } from "./support.mjs";

const [width, height] = process.argv.slice(2, 4).map(Number);
const memory = await heapOf(init);

const run = Grid.parse(textOf(width, height, (x, y) => 1 + (noise(x, y) % 9))).search({ algorithm: process.argv[4] });
run.frontier(run.length >> 1);
console.log((memory.buffer.byteLength / (width * height)).toFixed(1));
