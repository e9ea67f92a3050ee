// Every feature through the package, at a usual size and at ten times it: the first call, and then warm.
// `node benches/breadth.mjs WORD` runs only the rows that have the word.
import init, { Graph, Grid } from "pathscope";
import { lattice, ms, noise, quantile, roadsText, row, scrub, table, townText } from "./support.mjs";

await init();

/** Each writes a lattice's nodes, as [name, x, y], and its edges, as [from, to, weight]. */
const FORMATS = {
  edges: (_, edges) => edges.map(([from, to, weight]) => `n${from} -- n${to} ${weight}`).join("\n"),
  CSV: (_, edges) => `source,target,weight\n${edges.map((edge) => edge.join()).join("\n")}`,
  dictionary(nodes, edges) {
    const lists = Object.fromEntries(nodes.map(([name]) => [`n${name}`, {}]));
    for (const [from, to, weight] of edges) lists[`n${from}`][`n${to}`] = weight;
    return JSON.stringify(lists);
  },
  DOT: (_, edges) => `graph {\n${edges.map(([from, to, weight]) => `${from} -- ${to} [len=${weight}];`).join("\n")}\n}`,
  GraphML: (nodes, edges) =>
    [
      '<graphml><graph edgedefault="undirected">',
      ...nodes.map(([name, x, y]) => `<node id="${name}"><data key="x">${x}</data><data key="y">${y}</data></node>`),
      ...edges.map(
        ([from, to, cost]) => `<edge source="${from}" target="${to}"><data key="length">${cost}</data></edge>`,
      ),
      "</graph></graphml>",
    ].join("\n"),
  GeoJSON(nodes, edges) {
    const place = (node) => [30 + nodes[node - 1][1] / 1000, 50 + nodes[node - 1][2] / 1000];
    const feature = ([from, to]) => ({
      type: "Feature",
      properties: { highway: "residential" },
      geometry: { type: "LineString", coordinates: [place(from), place(to)] },
    });
    return JSON.stringify({ type: "FeatureCollection", features: edges.map(feature) });
  },
};

const sideOf = (count) => Math.round(Math.sqrt(count));
const written = (format, count) => FORMATS[format](...lattice(sideOf(count)));
const read = (text) => Graph.parse(text, { directed: false });
const cave = (cells) => Grid.random(sideOf(cells), sideOf(cells), 5);

const logOf = (graph) => [...graph.steps()].map(({ node, distance }) => `pop ${node} ${distance}`).join("\n");
const CRUCIBLE = { straight: { min: 4, max: 10 } };

/** A name, the usual number of nodes or cells, what is made beforehand, and what is timed. */
const WORK = [
  ...Object.keys(FORMATS).map((format) => [`Read ${format}`, 20_000, (count) => written(format, count), read]),
  ["Read DIMACS", 20_000, (count) => roadsText(sideOf(count)), read],
  [
    "Read a matrix",
    100_000,
    (cells) => {
      const names = Array.from({ length: sideOf(cells) }, (_, node) => `n${node}`);
      return [names, ...names.map((name, y) => [name, ...names.map((_, x) => noise(x, y) % 9)])].join("\n");
    },
    read,
  ],
  ["Lay out a figure", 12, (count) => read(written("edges", count)), (graph) => graph.layout()],
  ["Lay out without coordinates", 20_000, (count) => read(written("edges", count)), (graph) => graph.layout()],
  [
    "Edit a figure, and write its text",
    90,
    (count) => [read(written("edges", count)).layout(), written("edges", count)],
    ([layout, text]) => layout.edit({ kind: "set-weight", edge: 0, weight: 2 }).toTextOver(text),
  ],
  ...["dijkstra", "astar", "bidirectional", "bfs", "greedy"].map((algorithm) => [
    `Roads by ${algorithm}, indexed`,
    50_000,
    (count) => read(roadsText(sideOf(count))),
    (graph) => scrub(graph.search({ algorithm })),
  ]),
  [
    "Roads by bellman-ford, indexed",
    2000,
    (count) => read(roadsText(sideOf(count))),
    (graph) => scrub(graph.search({ algorithm: "bellman-ford" })),
  ],
  [
    "Judge a graph's log",
    20_000,
    (count) => [read(roadsText(sideOf(count))), logOf(read(roadsText(sideOf(count))))],
    ([graph, log]) => graph.replay(log),
  ],
  ...Object.entries({
    bfs: { algorithm: "bfs" },
    greedy: { algorithm: "greedy" },
    "weighted A*": { algorithm: "astar", weight: 1.5 },
    "two directions": { without: ["up", "left"] },
    "turn costs": { turnCost: 10 },
    "straight runs": CRUCIBLE,
  }).map(([name, options]) => [`Cave with ${name}, indexed`, 20_000, cave, (grid) => scrub(grid.search(options))]),
  ["All cheapest cells", 250_000, cave, (grid) => grid.cheapestCells()],
  [
    "Hill climb, both parts",
    10_000,
    (cells) => Grid.example("hill-climb", sideOf(cells), 1),
    (grid) => grid.answers("hill-climb"),
  ],
  [
    "Jump points, indexed",
    250_000,
    (cells) => Grid.parse(townText(8 * (sideOf(cells) >> 3) + 1)),
    (map) => scrub(map.search({ algorithm: "jps" })),
  ],
  [
    "An image",
    250_000,
    (cells) => {
      const [width, height] = [sideOf(cells), sideOf(cells)];
      return {
        width,
        height,
        data: Uint8Array.from({ length: width * height }, (_, at) => (noise(at, 0) % 9 ? 255 : 0)),
      };
    },
    (pixels) => Grid.fromImage(pixels),
  ],
  [
    "Judge a cave's log",
    250_000,
    (cells) => [cave(cells), cave(cells).search().export("distances")],
    ([grid, log]) => grid.replay(log),
  ],
  [
    "Judge a log of straight runs",
    2000,
    (cells) => [cave(cells), cave(cells).faultyLog(CRUCIBLE)],
    ([grid, log]) => grid.replay(log, CRUCIBLE),
  ],
  ["Diagnose a number", 25_000, cave, (grid) => grid.diagnose(1)],
  ["Diagnose under straight runs", 2000, cave, (grid) => grid.diagnose(1, CRUCIBLE)],
  [
    "Make a probe",
    10_000,
    (cells) => [cave(cells), cave(cells).route({ countStart: true }).cost],
    ([grid, answer]) => grid.probe(answer),
  ],
];

function timed(task, input) {
  const began = performance.now();
  const result = task(input);
  const time = performance.now() - began;
  result?.free?.();
  return time;
}

const warm = (task, input, rounds) =>
  quantile(
    Array.from({ length: rounds }, () => timed(task, input)),
    0.5,
  );

table("Every feature", "Work", "Size", "First call", "Warm", "At ten times the size", "Growth");
for (const [name, size, make, task] of WORK.filter(([name]) => name.includes(process.argv[2] ?? ""))) {
  const input = make(size);
  const [first, usual, large] = [timed(task, input), warm(task, input, 7), warm(task, make(10 * size), 3)];
  row(name, size.toLocaleString("en"), ms(first), ms(usual), ms(large), `${(large / usual).toFixed(0)}x`);
}
