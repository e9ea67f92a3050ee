// Reading and searching road networks, through the package.
import init, { Graph } from "pathscope";
import { ms, race, roadsText, row, scrub, table } from "./support.mjs";

await init();

function readyToScrub(graph, options) {
  const run = scrub(graph.search(options));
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

const text = roadsText(514);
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
