import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Grid } from "pathscope";
import { read } from "./support.mjs";

const answers = JSON.parse(read("tests/cases/rules/answers.json"));
const input = (name) => Grid.parse(read(`tests/cases/rules/${name}.txt`));
const at = (x, y) => ({ x, y });

await init();

test("each puzzle is a setting of the general options", () => {
  for (const [name, expected] of Object.entries(answers)) assert.deepEqual(input(name).answers(name), expected);
  const [hill, city, maze] = ["hill-climb", "crucible", "reindeer"].map(input);
  const cells = Array.from({ length: hill.width * hill.height }, (_, id) => at(id % hill.width, (id / hill.width) | 0));
  const lowest = cells.filter((cell) => hill.cost(cell) === 1);
  assert.equal(hill.route({ climb: 1, start: lowest }).cost, answers["hill-climb"][1]);
  assert.equal(city.route({ straight: { min: 4, max: 10 }, algorithm: "astar" }).cost, answers.crucible[1]);
  assert.equal(maze.cheapestCells({ turnCost: 1000, facing: "right" }).length, answers.reindeer[1]);
  assert.ok(Grid.example("crucible", 30, 1).answers("crucible")[1] > 0);
});

test("a list of ends leaves the options and the grid as they were", () => {
  const [grid, options] = [Grid.parse("191\n211"), { goal: [at(2, 0), at(1, 1)], without: ["up"] }];
  assert.deepEqual(grid.route(options), { cost: 3, path: [at(0, 0), at(0, 1), at(1, 1)] });
  assert.deepEqual([options.goal.length, grid.goals], [2, [at(2, 1)]]);
});

test("steps, explanations and inspections name a state's heading", () => {
  const [maze, options] = [Grid.parse("S.\n.E"), { turnCost: 10, facing: "right" }];
  const [run, headings] = [maze.search(options), [...maze.steps(options)].map((step) => step.heading)];
  assert.deepEqual(headings, ["right", "right", "down", "down"]);
  assert.deepEqual(run.explain(1).offers[1].place, { x: 1, y: 1, heading: "down" });
  assert.equal(run.queueHead(1, 1)[0].place.heading, "right");
  const states = run.inspectFronts(at(1, 1), 4).map(({ place, distance }) => [place.heading, distance]);
  assert.deepEqual(states, [
    ["right", 22],
    ["down", 12],
  ]);
  assert.ok(!("heading" in maze.search().step(0)));
});

test("rules that make no sense say why", () => {
  const grid = Grid.parse("12\n34");
  for (const [options, message] of [
    [{ facing: "up" }, /turn cost/],
    [{ turnCost: 1, facing: "north" }, /options\.facing/],
    [{ turnCost: -1 }, /options\.turnCost/],
    [{ straight: { min: 3, max: 2 } }, /shortest/],
    [{ straight: { min: 1, most: 2 } }, /most/],
    [{ straight: { max: 3 }, moves: "eight" }, /four-way/],
    [{ climb: 1 }, /heights/],
    [{ start: [] }, /empty/],
    [{ goal: [at(0, 0), at(5, 5)] }, /outside/],
  ])
    assert.throws(() => grid.route(options), message);
  assert.throws(() => grid.answers("crucibel"), /crucible/);
});

test("pixels and PGM files are grids", () => {
  const shades = [254, 0, 254, 254, 205, 254, 254, 254, 254];
  const data = Uint8ClampedArray.from(shades.flatMap((shade) => [shade, shade, shade, 255]));
  const file = Buffer.concat([Buffer.from("P5 3 3 255\n"), Buffer.from(shades)]);
  assert.equal(Grid.fromImage({ width: 3, height: 3, data }).toText(), "S#.\n.#.\n..E\n");
  assert.equal(Grid.fromImage(file, { threshold: 100 }).toText(), "S#.\n...\n..E\n");
  assert.equal(Grid.fromImage(file, { costs: true }).cost(at(1, 0)), 256);
  assert.throws(() => Grid.fromImage("plan.png"), /pixels/);
});
