// What is timed, and the inputs that the crate, the package and the page all get.
import init, { Graph, Grid } from "pathscope";
import { lattice, noise, roadsText, townText } from "../support.mjs";

await init();

/** Each writes a lattice's nodes, as [name, x, y], and its edges, as [from, to, weight]. */
const FORMATS = {
  edges: (_, edges) => edges.map(([from, to, weight]) => `n${from} -- n${to} ${weight}`).join("\n"),
  CSV: (_, edges) => `source,target,weight,type\n${edges.map((edge) => `${edge},undirected`).join("\n")}`,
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

const written = (format) => (side) => FORMATS[format](...lattice(side));
const edges = written("edges");
const cave = (side) => Grid.random(side, side, 5).toText();

function matrix(side) {
  const names = Array.from({ length: side }, (_, node) => `n${node}`);
  return [names, ...names.map((name, y) => [name, ...names.map((_, x) => noise(x, y) % 9)])].join("\n");
}

function image(side) {
  const shades = Uint8Array.from({ length: side * side }, (_, at) => (noise(at, 0) % 9 ? 255 : 0));
  return Buffer.concat([Buffer.from(`P5 ${side} ${side} 255\n`), shades]);
}

const graphLog = (text) => [...Graph.parse(text).steps()].map((step) => `pop ${step.node} ${step.distance}`).join("\n");

/** Settings, as the crate and the package take them, and as the page's fields in the order in which they are set. */
const by = (algorithm) => ({ options: { algorithm }, fields: { Algorithm: algorithm } });
const ownRules = (options, fields) => ({ options, fields: { Rules: "own", ...fields } });
const STRAIGHT = ownRules({ straight: { min: 4, max: 10 } }, { "Longest run": 10, "Shortest run": 4 });

/** A name, a task, the usual number of nodes or cells, the input for a square of some side, and whatever else it needs. */
export const WORK = [
  ...Object.keys(FORMATS).map((format) => [`Read ${format}`, "graph read", 20_000, written(format)]),
  ["Read DIMACS", "graph read", 20_000, roadsText],
  ["Read a matrix", "graph read", 100_000, matrix],
  ["Lay out a figure", "graph layout", 16, edges],
  ["Lay out without coordinates", "graph layout", 20_000, edges],
  ["Edit a figure", "graph edit", 90, edges],
  ...["dijkstra", "astar", "bidirectional", "bfs", "greedy"].map((name) => [
    `Roads by ${name}`,
    "graph search",
    50_000,
    roadsText,
    by(name),
  ]),
  ["Roads by bellman-ford", "graph search", 2000, roadsText, by("bellman-ford")],
  ["Judge a graph's log", "graph replay", 20_000, roadsText, { printout: graphLog }],
  ["Seek in roads", "graph seek", 100_000, roadsText],
  ["Zoom in on all the roads", "graph zoom", 100_000, roadsText],
  ["Pan roads, 16 times closer", "graph pan", 100_000, roadsText],
  ...["dijkstra", "astar", "bidirectional", "bfs", "greedy"].map((name) => [
    `Cave by ${name}`,
    "grid search",
    100_000,
    cave,
    by(name),
  ]),
  ...Object.entries({
    "weighted A*": {
      options: { algorithm: "astar", weight: 1.5 },
      fields: { Algorithm: "astar", "Weight on A*’s estimate": 1.5 },
    },
    "two directions": ownRules({ without: ["up", "left"] }, { "Never up": true, "Never left": true }),
    "turn costs": ownRules({ turnCost: 10 }, { "Cost of a turn": 10 }),
    "straight runs": STRAIGHT,
  }).map(([name, settings]) => [`Cave with ${name}`, "grid search", 20_000, cave, settings]),
  ["Map by jump points", "grid search", 250_000, (side) => townText(8 * (side >> 3) + 1), by("jps")],
  ["All cheapest cells", "grid cheapest", 250_000, cave, { fields: { "Show all cheapest paths": true } }],
  ...["hill-climb", "crucible", "reindeer", "path-sum"].map((puzzle) => [
    `Both parts of ${puzzle}`,
    "grid answers",
    20_000,
    (side) => Grid.example(puzzle, side, 1).toText(),
    { options: puzzle, fields: { Rules: puzzle } },
  ]),
  ["Read an image", "grid image", 250_000, image],
  ["Paint a wall", "grid edit", 250_000, cave],
  [
    "Judge a cave's log",
    "grid replay",
    100_000,
    cave,
    { printout: (text) => Grid.parse(text).search().export("distances") },
  ],
  [
    "Judge a log of straight runs",
    "grid replay",
    2000,
    cave,
    { ...STRAIGHT, printout: (text) => Grid.parse(text).faultyLog(STRAIGHT.options) },
  ],
  ["Diagnose a number", "grid diagnose", 25_000, cave, { printout: () => 1 }],
  ["Diagnose under straight runs", "grid diagnose", 2000, cave, { ...STRAIGHT, printout: () => 1 }],
  [
    "Make a probe",
    "grid probe",
    10_000,
    cave,
    { printout: (text) => Grid.parse(text).route({ countStart: true }).cost },
  ],
  ["Seek in a cave", "grid seek", 250_000, cave],
  ["Zoom in on a whole cave", "grid zoom", 250_000, cave],
  ["Pan a cave, 16 times closer", "grid pan", 250_000, cave],
];
