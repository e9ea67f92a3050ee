// Timing, and inputs that the benchmarks share.
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];
export const ms = (time) => `${time >= 100 ? Math.round(time) : time.toPrecision(3)} ms`;
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function table(title, ...columns) {
  console.log(`\n${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
}

/** The median time of each task, run in turn after a round of warming up. They must agree on their result. */
export function race(...tasks) {
  const times = tasks.map(() => []);
  const deadline = performance.now() + 1500;
  for (let round = 0; round < 6 || performance.now() < deadline; round++) {
    const results = tasks.map((task, index) => {
      const began = performance.now();
      const result = task();
      times[index].push(performance.now() - began);
      return result;
    });
    if (results.some((result) => Math.abs(result / results[0] - 1) > 1e-9))
      throw new Error(`The solvers disagree: ${results}`);
  }
  return times.map((all) => quantile(all.slice(Math.ceil(all.length / 6)), 0.5));
}

/** Reads what the page needs before it can scrub: a step, the frontier's sizes and a queue's head. */
export function scrub(run) {
  run.step(run.length >> 1);
  run.frontierSizes();
  run.queueHead(run.length >> 1, 8);
  return run;
}

/** Starts the engine, and gives its WebAssembly memory. */
export async function heapOf(init) {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...parts) => {
    const made = await instantiate(...parts);
    memory ??= made.instance?.exports.memory;
    return made;
  };
  await init();
  return memory;
}

/** A temporary folder, whose `save` writes a file and gives its path. */
export function scratchFolder() {
  const folder = mkdtempDisposableSync(join(tmpdir(), "pathscope-"));
  function save(name, content) {
    writeFileSync(join(folder.path, name), content);
    return join(folder.path, name);
  }
  return { ...folder, save };
}

export function textOf(width, height, cell, separator = "") {
  const line = (y) => Array.from({ length: width }, (_, x) => cell(x, y)).join(separator);
  return Array.from({ length: height }, (_, y) => line(y)).join("\n");
}

/** A whole number that looks random, the same for the same place. */
export function noise(x, y) {
  const mixed = Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 8;
}

export const matrixText = (side) => textOf(side, side, (x, y) => 1 + (noise(x, y) % 1_000_000), ",");

/** Open ground with square blocks on it, like a street map. */
export function townText(side) {
  const cell = (x, y) => (x % 8 && y % 8 && noise(x >> 3, y >> 3) % 9 > 4 ? "@" : ".");
  return `type octile\nheight ${side}\nwidth ${side}\nmap\n${textOf(side, side, cell)}`;
}

/** A lattice with 70% of its edges: its nodes as [number, x, y], and its edges as [from, to, weight]. */
export function lattice(side) {
  const [nodes, edges] = [[], []];
  for (let node = 1; node <= side * side; node++) {
    const [x, y] = [(node - 1) % side, Math.floor((node - 1) / side)];
    nodes.push([node, x, y]);
    // The edges along the diagonal keep the two ends joined.
    for (const other of [x + 1 < side && node + 1, y + 1 < side && node + side])
      if (other && (x === y || x === y + 1 || noise(node, other) % 10 < 7))
        edges.push([node, other, 200 + (noise(other, node) % 3000)]);
  }
  return [nodes, edges];
}

/** The same as a DIMACS `.gr` joined to its `.co`. */
export function roadsText(side) {
  const [nodes, edges] = lattice(side);
  const arcs = edges.map(([from, to, weight]) => `a ${from} ${to} ${weight}\na ${to} ${from} ${weight}`);
  const places = nodes.map(([node, x, y]) => `v ${node} ${-74_000_000 + 900 * x} ${40_500_000 + 700 * y}`);
  const count = nodes.length;
  return `p sp ${count} ${2 * arcs.length}\n${arcs.join("\n")}\np aux sp co ${count}\n${places.join("\n")}\n`;
}
