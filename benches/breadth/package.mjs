// Times one job of breadth.mjs through the package.
import { readFileSync } from "node:fs";
import init, { Graph, Grid } from "pathscope";
import { heapOf, scrub } from "../support.mjs";

const heap = await heapOf(init);
const { task, options, cases } = JSON.parse(process.argv[2]);

/** Does what comes before the task, and returns what is timed. */
function prepare(bytes, printout) {
  if (task === "grid image") return () => Grid.fromImage(bytes);
  const [text, [kind, action]] = [String(bytes), task.split(" ")];
  const read = () => (kind === "graph" ? Graph : Grid).parse(text);
  if (action === "read") return read;
  const problem = read();
  if (action === "seek") {
    const run = scrub(problem.search());
    return () => run.frontier(run.length >> 1);
  }
  if (task === "graph edit") {
    const layout = problem.layout();
    return () => layout.edit({ kind: "remove-node", node: problem.start }).toTextOver(text);
  }
  return {
    layout: () => problem.layout(),
    search: () => scrub(problem.search(options)),
    replay: () => problem.replay(printout, options),
    cheapest: () => problem.cheapestCells(),
    answers: () => problem.answers(options),
    edit: () => scrub(problem.withCost([{ x: problem.width >> 1, y: problem.height >> 1 }]).search()),
    diagnose: () => problem.diagnose(Number(printout), options),
    probe: () => problem.probe(Number(printout), options),
  }[action];
}

const heaps = [];
const times = cases.map(({ input, printout, rounds }) => {
  const work = prepare(readFileSync(input), readFileSync(printout, "utf8"));
  return Array.from({ length: rounds }, (_, round) => {
    const began = performance.now();
    work()?.free?.();
    if (round === 0) heaps.push(heap.buffer.byteLength);
    return performance.now() - began;
  });
});
console.log(JSON.stringify({ times, heaps }));
