// What the package does when it is called wrongly, or left to run without free().
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Board, classify, Grid, parseScenarios } from "pathscope";
import { runModule } from "./support.mjs";

/** Runs a program in a new process whose engine has at most this many megabytes. */
function printed(code, megabytes) {
  const program = `import init, { Grid } from "pathscope"; await init(); ${code}`;
  return runModule(program, `--wasm-max-mem-pages=${megabytes * 16}`);
}

test("a call before init() says so", async () => {
  for (const call of [() => Grid.parse("1"), Board.ukraine, () => parseScenarios(""), () => classify("")])
    assert.throws(call, /await init\(\)/);
  await init();
});

test("an unknown option is an error that suggests the name", () => {
  const [grid, board] = [Grid.parse("12\n34"), Board.ukraine()];
  const calls = [
    [() => board.tour(["Lviv"], { roundtrip: true }), /“roundtrip”. Did you mean roundTrip\?/],
    [() => board.handCosts(0, 1, { ticket: 1 }), /Did you mean tickets\?/],
    [() => grid.search({ end: { x: 1, y: 0 } }), /Did you mean goal\?/],
    [() => grid.route({ tile: 5 }), /grid\.tile\(5\)/],
    [() => grid.diagnose(1, { tile: 5 }), /Did you mean tiles\?/],
    [() => grid.search({ x: 0, y: 0 }, { x: 1, y: 0 }), /\{ start, goal \}/],
    [() => grid.steps({ colour: 1 }), /The options are algorithm, weight, start, goal/],
    [() => Grid.parse("01", { wall: [1] }), /Did you mean walls\?/],
    [() => grid.search([0, 0], [1, 0]), /must be an object/],
    [() => grid.search("astar"), /must be an object/],
  ];
  for (const [call, message] of calls) assert.throws(call, message);
  assert.equal(grid.search({ goal: grid.search().step(1), other: undefined }).cost, 2);
});

test("a wrong type is a plain error", () => {
  const grid = Grid.parse("12\n34");
  const run = grid.search();
  const calls = [
    [() => grid.check(13), /Expected a string/],
    [() => Board.parse({ version: 1 }), /Expected a string/],
    [() => Board.ukraine().findAll(["Lviv"]), /Expected a string/],
    [() => parseScenarios(), /Expected a string/],
    [() => grid.diagnose(Number.NaN), /answer must be a number/],
    [() => run.frontier(), /taken must be a number/],
    [() => grid.search({ goal: { x: "1", y: 0 } }), /options\.goal\.x: /],
    [() => grid.cost(1, 1), /point: /],
    [() => new Grid().search(), /not a Grid/],
  ];
  for (const [call, message] of calls) assert.throws(call, message);
  for (const object of [grid, run, grid, run]) object.free();
  assert.throws(() => grid.width, /This Grid has been freed/);
  assert.throws(() => run.path(), /This Run has been freed/);
});

test("a grid is made of arrays, and zeros and ones need their walls named", () => {
  const rows = [
    [0, 1, 0],
    [0, 0, 0],
  ];
  const goal = { x: 2, y: 0 };
  const makers = [
    (options) => Grid.from(rows, options),
    (options) =>
      Grid.from(
        rows.map((row) => Int8Array.from(row)),
        options,
      ),
    (options) => Grid.parse("010\n000", options),
    ...[Array, Uint8Array, Int32Array, Float32Array].map(
      (Type) => (options) => Grid.from(Type.from(rows.flat()), { width: 3, ...options }),
    ),
  ];
  for (const make of makers) {
    assert.throws(make, (error) => error.cause.code === "ambiguous-walls");
    assert.equal(make({ walls: [1] }).route({ goal }).cost, 4);
    assert.equal(make({ walls: [] }).route({ goal }).cost, 0);
  }
  assert.deepEqual(Grid.parse("1#1").route(), { cost: undefined, path: [] });
  assert.throws(() => Grid.from([[1, 2], [3]]), /Row 1/);
  assert.throws(() => Grid.from([[1, null]]), /column 1/);
  assert.throws(() => Grid.from([1, 2, 3], { width: 2 }), /Row 1/);
  for (const values of [[1, 2], "12", undefined, ["12", "34"]]) assert.throws(() => Grid.from(values), TypeError);
});

test("a short run holds little memory, however large its grid", () => {
  const loop = `const grid = Grid.random(1024, 1024, 1), runs = [];
    for (let at = 0; at < 3000; at++) {
      const [x, y] = [at % 1000, at % 997];
      runs.push(grid.search({ start: { x, y }, goal: { x: x + 5, y: y + 5 }, algorithm: at % 2 ? "astar" : "dijkstra" }));
      runs[at].path();
      runs[at].frontier(3);
    }
    console.log(runs.length);`;
  assert.equal(printed(loop, 100), "3000");
});

test("running out of memory says so, and the engine works again after free()", () => {
  const loop = `const grids = [];
    try { for (;;) grids.push(Grid.random(2000, 2000, 1)); } catch (error) { console.log(error.name, error.cause.code); }
    for (const grid of grids) grid.free();
    console.log(Grid.parse("12").route().cost);`;
  assert.equal(printed(loop, 40), "RangeError out-of-memory\n2");
});
