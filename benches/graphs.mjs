// Reading and searching road networks, through the package.
import init, { Graph } from "pathscope";
import { ms, noise, race, row, table } from "./support.mjs";

await init();

/** A lattice with 70% of its two-way edges, as a DIMACS `.gr` joined to its `.co`. */
function roads(side) {
  const [arcs, places] = [[], []];
  for (let node = 1; node <= side * side; node++) {
    const [x, y] = [(node - 1) % side, Math.floor((node - 1) / side)];
    places.push(`v ${node} ${-74_000_000 + 900 * x} ${40_500_000 + 700 * y}`);
    for (const other of [x + 1 < side && node + 1, y + 1 < side && node + side]) {
      const weight = 200 + (noise(other, node) % 3000);
      if (other && (x === y || noise(node, other) % 10 < 7))
        arcs.push(`a ${node} ${other} ${weight}`, `a ${other} ${node} ${weight}`);
    }
  }
  const count = places.length;
  return `p sp ${count} ${arcs.length}\n${arcs.join("\n")}\np aux sp co ${count}\n${places.join("\n")}\n`;
}

function readyToScrub(graph, options) {
  const run = graph.search(options);
  run.frontierSizes();
  run.queueHead(run.length >> 1, 8);
  const steps = run.length;
  run.free();
  return steps;
}

const using = (make, use) => () => {
  const graph = make();
  const result = use(graph);
  graph.free();
  return result;
};

const text = roads(514);
const [read, city] = [() => Graph.parse(text), () => Graph.city(1)];
const count = (graph) => graph.nodeCount;

table("Graphs", "Work", "Time");
for (const [work, task] of [
  ["264,196 nodes of DIMACS text: read", using(read, count)],
  ["The same, searched and indexed", using(read, readyToScrub)],
  ["The same, by A*", using(read, (graph) => readyToScrub(graph, { algorithm: "astar" }))],
  ["A city: generated, searched and indexed", using(city, readyToScrub)],
])
  row(work, ms(race(task)[0]));
