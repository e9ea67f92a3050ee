// The JavaScript package in Node: the headline ratios, the races with ngraph.path, and all else alone.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import createGraph from "ngraph.graph";
import ngraph from "ngraph.path";
import init, { Board, Grid, parseScenarios } from "pathscope";
import { matrixText, ms, race, row, scrub, table, textOf, townText } from "./support.mjs";
import { yardstick } from "./yardstick.mjs";

await init();

/** Reads from an engine object, and frees it. */
function once(object, read = () => 1) {
  const value = read(object);
  object.free();
  return value;
}
const costOf = (grid, options) => once(grid.search(options), (run) => run.cost);
const input = Grid.random(100, 100, 21);
const cave = input.tile(5);

function headline() {
  table("Caves, with every step recorded", "Work", "Yardstick", "Pathscope", "Speed", "Target", "Ready to scrub");
  const text = input.toText();
  const fromText = (read) =>
    once(Grid.parse(text), (grid) => once(grid.tile(5), (tiled) => once(tiled.search(), read)));
  for (const [name, side, target] of [
    ["Part 2, from text", 500, 3.4],
    ["2000 x 2000", 2000, 2.5],
    ["4096 x 4096", 4096, 2.4],
  ]) {
    const grid = side === 500 ? cave : Grid.random(side, side, side);
    const cells = Buffer.from(grid.toText().replaceAll("\n", "")).map((digit) => digit - 48);
    const solve = (read) => () => (grid === cave ? fromText(read) : once(grid.search(), read));
    const [theirs, ours, ready] = race(
      () => yardstick(cells, side, side),
      solve((run) => run.cost),
      solve((run) => scrub(run).cost),
    );
    row(
      name,
      ms(theirs),
      ms(ours),
      `${(theirs / ours).toFixed(2)}x`,
      `${target}x`,
      `${ms(ready)}, ${(ready / theirs).toFixed(2)} Y`,
    );
    if (grid !== cave) grid.free();
  }
}

/** The faster of ngraph's A* and NBA*, on a graph built beforehand. */
function ngraphSolvers(grid, options) {
  const [graph, { width, height, goal }, isOctile] = [createGraph(), grid, grid.moves === "eight"];
  const costs = Array.from({ length: width * height }, (_, id) =>
    grid.cost({ x: id % width, y: Math.floor(id / width) }),
  );
  const cost = (x, y) => (x >= 0 && x < width ? costs[y * width + x] : undefined);
  for (const id of costs.keys()) {
    const [x, y] = [id % width, Math.floor(id / width)];
    for (const [dx, dy] of [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]))) {
      const isMove = (dx || dy) && (isOctile || !(dx && dy));
      if (isMove && cost(x, y) && cost(x + dx, y) && cost(x, y + dy) && cost(x + dx, y + dy)) {
        graph.addLink(id, id + dy * width + dx, cost(x + dx, y + dy) * Math.hypot(dx, dy));
      }
    }
  }
  const heuristic = ({ id: from }, { id: to }) => {
    const [across, down] = [
      Math.abs((from % width) - (to % width)),
      Math.abs(Math.floor(from / width) - Math.floor(to / width)),
    ];
    return across + down - (isOctile ? (2 - Math.SQRT2) * Math.min(across, down) : 0);
  };
  const settings = {
    oriented: true,
    distance: (_from, _to, link) => link.data,
    heuristic: options.algorithm === "astar" ? heuristic : undefined,
  };
  return [ngraph.aStar, ngraph.nba].map((kind) => () => {
    const path = kind(graph, settings).find(0, goal.y * width + goal.x);
    return path.slice(1).reduce((sum, { id }, index) => sum + graph.getLink(id, path[index].id).data, 0);
  });
}

function peers() {
  table("Beside ngraph.path", "Work", "ngraph.path", "Pathscope", "Speed");
  const [small, walk] = [Grid.random(300, 300, 8), (grid) => [...grid.steps()].at(-1).distance];
  const races = [
    ["Dijkstra, 10 x 10", Grid.random(10, 10, 1), {}],
    ["The iterator, one step at a time, 300 x 300", small, {}, walk],
    ["A*, 300 x 300", small, { algorithm: "astar" }],
    ["Bidirectional, 300 x 300", small, { algorithm: "bidirectional" }],
    ["Weights to 1,000,000, 300 x 300", Grid.parse(matrixText(300)), {}],
    ["Octile A*, 64 x 64", Grid.parse(townText(65)), { algorithm: "astar" }],
    ["Octile A*, 512 x 512", Grid.parse(townText(513)), { algorithm: "astar" }],
  ];
  for (const [name, grid, options, solve = costOf] of races) {
    const [ours, ...others] = race(() => solve(grid, options), ...ngraphSolvers(grid, options));
    row(name, ms(Math.min(...others)), ms(ours), `${(Math.min(...others) / ours).toFixed(1)}x`);
  }
}

function shapes() {
  table("Parsing, searching and indexing four million cells", "Shape", "Parse", "Search", "Index");
  const texts = {
    Random: () => once(Grid.random(2000, 2000, 4), (grid) => grid.toText()),
    Uniform: () => textOf(2000, 2000, () => 1),
    Checkerboard: () => textOf(2000, 2000, (x, y) => ((x + y) % 2 ? 9 : 1)),
    Maze: () => once(Grid.maze(1000, 1000, 4), (grid) => grid.toText()),
    "One row": () => "37".repeat(2e6),
    "One column": () => "3\n7\n".repeat(2e6),
    "Matrix to 1,000,000": () => matrixText(2000),
    "Moving AI map": () => townText(2001),
  };
  for (const [name, make] of Object.entries(texts)) {
    const text = make();
    once(Grid.parse(text), (grid) => {
      const tasks = [
        () => once(Grid.parse(text)),
        () => once(grid.search()),
        () => once(grid.search(), (run) => run.frontierSizes() && 1),
      ];
      const [parse, search, indexed] = race(...tasks);
      row(name, ms(parse), ms(search), ms(indexed - search));
    });
  }
}

function features() {
  table("Other features", "Work", "Time");
  const [board, run] = [Board.ukraine(), cave.search()];
  const cities = board.cities.map((city) => city.name);
  const [hand, path] = [board.deal(1), JSON.stringify(run.path())];
  const scenarios = `version 1\n${"0\ta.map\t9\t9\t1\t2\t3\t4\t5.12345678\n".repeat(4000)}`;
  const names = Array.from({ length: 2000 }, (_, index) => `c${index}`);
  const roads = names.flatMap((from, index) =>
    [1, 45].map((hop) => ({ from, to: names[(index + hop) % 2000], steps: 1e6 - index })),
  );
  const boardFile = JSON.stringify({ version: 1, cities: names.map((name) => ({ name })), roads });
  const tasks = {
    "Tile 100 x 100 five times": () => once(input.tile(5)),
    "Paint a cell of 100 x 100 and write the text": () =>
      once(input.withCost([{ x: 5, y: 5 }]), (grid) => grid.toText()),
    "Diagnose part 2, with no match": () => input.diagnose(1, { tiles: 5 }),
    "Check a path through part 2": () => cave.check(path),
    "Part 2's distances as CSV": () => run.export("distances"),
    "Part 2 as a Posthoc trace": () => run.export("posthoc"),
    "Parse 4,000 scenarios": () => parseScenarios(scenarios),
    "Parse a board of 2,000 cities": () => once(Board.parse(boardFile)),
    "7 cards on a new board": () => once(Board.ukraine(), (fresh) => once(fresh.tour(hand))),
    "7 cards": () => once(board.tour(hand)),
    "7 cards, by the shortcut": () => once(board.tour(hand, { method: "preselect" })),
    "16 cards": () => once(board.tour(cities.slice(10, 26))),
    "16 cards, 8 tickets, by turns": () => once(board.tour(cities.slice(10, 26), { tickets: 8, objective: "turns" })),
    "A tenth of all hands, on one core": () => board.handCosts(0, board.handCount / 10),
  };
  for (const [name, task] of Object.entries(tasks)) row(name, ms(race(() => task() && 1)[0]));
}

function memory() {
  table("Peak memory", "Width, height, algorithm", "Bytes a cell");
  const script = join(import.meta.dirname, "memory.mjs");
  for (const work of ["4096 4096 dijkstra", "4096 4096 astar", "4096 4096 bidirectional", "4000000 1 dijkstra"]) {
    row(work, String(execFileSync(process.execPath, [script, ...work.split(" ")])).trim());
  }
}

const sections = { headline, peers, shapes, features, memory };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections)) sections[name]();
