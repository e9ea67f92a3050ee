import { en as shared } from "../../../i18n/en.ts";

const { n, count } = shared;
const edges = (value: number): string => count(value, { one: "edge", other: "edges" });
const lines = (value: number): string => count(value, { one: "line", other: "lines" });

export const en = {
  ...shared,
  graph: {
    name: "Graphs",
    input: "Graph",
    placeholder:
      "One edge on each line, such as\nA -> B 4\nA -- C 2.5\n\nOr paste or drop CSV, a matrix, JSON, DOT, GraphML, DIMACS or GeoJSON.",
    readAs: (nodes: number, links: number, name?: string): string =>
      `${name ? `${name}: ` : ""}${count(nodes, { one: "node", other: "nodes" })} and ${edges(links)}.`,
    whichWay: "The text does not say which way its edges go. Does “A B” also lead from B to A?",
    whichWeight: "The edges have several numbers. Which is the weight?",
    weights: "Weights",
    unweighted: "1 for every edge",
    ways: ["Two-way (undirected)", "One-way (directed)"],
    taken: ["Read as two-way.", "Read as one-way."],
    turn: ["Make them one-way", "Make them two-way"],
    wantsCoordinates: "Open its .co file to put the nodes in their places.",
    omissions: {
      title: "title",
      header: "header",
      counts: "counts",
      code: "code",
      attribute: "attributes",
      invisible: "edges with the style",
      geometry: "geometry",
      decimals: "decimal places past",
    },
    answer: "Answer",
    shortest: (start: string, goal: string): string => `Length in metres, ${start} → ${goal}`,
    cheapest: (start: string, goal: string): string => `Least cost, ${start} → ${goal}`,
    copy: "Copy the answer",
    noLeast: "None: a negative cycle",
    edges,
    cycle: (route: string): string =>
      `The start reaches a cycle that costs less than nothing (${route}), so each lap lowers the distances again.`,
    dearer: (name: string, found: string, best: string): string => `${name} found ${found}, best ${best}.`,
    blind: (name: string, found: string): string => `${name} does not see the cycle, and ends with ${found}.`,
    headline: (names: string[], start: string, goal: string): string =>
      `${names.join(" and ")}, from ${start} to ${goal}.`,
    advice: [
      "Click a place to start or end there, or drag either end.",
      "Drag a node, or click a weight to change it.",
    ],
    search: "Search",
    start: "Start",
    goal: "Goal",
    steps: (value: number): string => count(value, { one: "step", other: "steps" }),
    left: "Taken",
    current: "This step",
    cheaper: "Cheaper path",
    negativeCycle: "Negative cycle",
    holds: { sum: "A*’s discs hold f = g + h.", estimate: "Greedy’s discs hold the estimate h." } as Record<
      string,
      string
    >,
    veins: "The thicker a line, the more of the search’s routes follow it.",
  },
  estimates: {
    sources: {
      own: "The estimates are the text’s own. None is too high, and all are consistent.",
      straight: "The estimate is the straight line to the goal, scaled so that it is never too high.",
      zero: "Every estimate is 0. Give the nodes positions, or add lines such as “A h=4”.",
    },
    tooHigh: (node: string, estimate: string, distance: string): string =>
      `Too high: h(${node}) is ${estimate}, but the goal is only ${distance} away.`,
    inconsistent: (from: string, to: string, before: string, after: string, weight: string): string =>
      `Inconsistent: from ${from} to ${to}, h falls from ${before} to ${after}, but the edge costs only ${weight}.`,
  },
  edit: {
    degrees: "Latitude and longitude",
    name: "Draw",
    hint: "Click an empty spot to add a node, or two nodes to join them.",
    rewritten: "To take this edit, the text was rewritten as a list of edges. Undo brings the old text back.",
    remove: "Remove",
    apply: "Set the weight",
    estimate: "Estimate",
    weight: (from: string, to: string): string => `Weight from ${from} to ${to}`,
  },
  table: {
    name: "Table",
    headings: ["Step", "Node"] as [string, string],
    copyAs: "Copy the table as",
    tooLong: "The table is limited to 500 steps.",
  },
  practice: {
    name: "Practice",
    leave: "Leave practice",
    which: "Which node is taken from the queue next?",
    right: "Right.",
    keys: { distance: "distance", sum: "f", estimate: "estimate", edges: "depth", round: "round" },
    later: (node: string, key: string, value: string): string =>
      `Not yet: ${node} has ${key} ${value}, and another node in the queue has less.`,
    unreached: (node: string): string => `Not yet: no step has reached ${node}, so it is not in the queue.`,
    gone: (node: string): string => `No: ${node} has left the queue already.`,
    tie: (nodes: string, node: string): string => `${nodes} tie, and the search goes on with ${node}.`,
    becomes: (node: string, distance: string): string =>
      `${node} is at distance ${distance}. What is each neighbour’s distance after this step?`,
    nothing: (node: string): string => `Taking ${node} changes no distance.`,
    notThat: (node: string): string => `Look again at ${node}. Its offer is`,
    check: "Check",
    next: "Go on",
    skip: "Show the answer",
    done: "That was the last step.",
    again: "Start again",
    link: "Copy a link",
  },
  log: {
    placeholder: "A line for each node that it takes from its queue, such as “B 4”",
    stop: "Stop debugging",
    before: "The program has printed nothing yet.",
    line: (line: number, node: string, distance?: string): string =>
      line === 0
        ? `The program starts at ${node}.`
        : `Line ${n(line)} takes ${node}${distance ? ` at distance ${distance}` : ""}.`,
    truth: (distance?: string): string => (distance ? `Its true distance is ${distance}.` : "No route leads there."),
    causes: {
      "illegal-move": "The whole log fits a program that follows one-way edges backwards.",
      "wrong-cost": "Some lines are not an earlier line plus an edge, so check the weights and their sum.",
      "missed-move": "The whole log fits a program that follows each two-way edge in only one direction.",
      "out-of-order": "The nodes do not leave the queue in order of distance.",
    },
    goToFault: "Go to that line",
    legend: "Wrong line, true route",
    right: "No line is at fault.",
    rightSoFar: "No line is at fault, but the log does not reach the goal.",
    tentative: (value: number): string => `Distances that might yet have been lowered: ${n(value)}.`,
    fromZero: "The log’s node 0 is the graph’s node 1, and so on.",
    readAs: (used: number, node: number, distance: number | undefined, others: number): string =>
      `Read ${lines(used)}, with the node in field ${node} and ${distance ? `the distance in field ${distance}` : "no distances"}.${others ? ` Passed over ${lines(others)}.` : ""}`,
  },
  examples: {
    twice: ["A distance improves twice", "Watch C fall from 9 to 8 to 6 before it is settled."],
    greedy: ["Greedy goes wrong", "A looks nearer than B, so greedy search pays 17 where A* pays 12."],
    estimate: ["An estimate too high", "C looks so far from the goal that A* never takes it."],
    negative: ["A negative edge", "Dijkstra has settled A by the time B offers less."],
    cycle: ["A negative cycle", "Each lap costs −2, and Bellman-Ford stops when the parents close the loop."],
    ukraine: ["Ukraine’s roads", "The straight line keeps A* away from the south. Lengths are rough kilometres."],
    city: ["A city of 100,000 crossings", "The search races along the avenues and waits for the bridges."],
  },
};

export type Words = typeof en;
