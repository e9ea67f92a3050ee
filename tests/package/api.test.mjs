import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Board, Grid } from "pathscope";

const root = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, root), "utf8");
const expected = JSON.parse(read("tests/cases/expected.json"));

await init();

test("every grid and tour case matches", () => {
  for (const { file, part1, part2 } of expected.grids) {
    const grid = Grid.parse(read(`tests/cases/${file}`));
    assert.deepEqual([grid.search().cost, grid.tile(5).search().cost], [part1, part2], file);
  }
  for (const { cards, options, cost } of expected.tours) {
    assert.ok(Math.abs(Board.ukraine().tour(cards, options).cost - cost) < 0.001, cards.join());
  }
});

test("the iterator gives the run's steps, and can be stepped, broken and outlive its grid", () => {
  const grid = Grid.random(40, 30, 1);
  for (const algorithm of ["dijkstra", "astar", "bidirectional"]) {
    const run = grid.search({ algorithm });
    assert.deepEqual(
      [...grid.steps({ algorithm })],
      Array.from({ length: run.length }, (_, index) => run.step(index)),
    );
    assert.deepEqual([run.step(run.length), run.step(-1), run.step(0.5)], [undefined, undefined, undefined]);
  }
  const steps = grid.steps();
  grid.free();
  assert.equal(steps.next().value.index, 0);
  for (const step of steps) if (step.index === 9) break;
  assert.deepEqual(steps.next(), { done: true, value: undefined });
});

test("bad arguments throw errors, and leave the engine working", () => {
  const grid = Grid.parse("12\n34");
  const calls = [
    () => Grid.parse(new TextEncoder().encode("12\n34")),
    () => grid.tile(2.5),
    () => grid.tile(-1),
    () => grid.steps({ algorithm: "fastest" }),
    () => grid.search({ goal: { x: -1, y: 0 } }),
    () => grid.search({ goal: { x: 0.5, y: 0 } }),
    () => grid.diagnose(1, { tiles: 0 }),
    () => Board.ukraine().tour("Lviv"),
    () => Board.ukraine().tour(["Lviv"], { tickets: -1 }),
  ];
  for (const call of calls) assert.throws(call, (error) => ["Error", "TypeError"].includes(error.name), String(call));
  assert.equal(grid.search().cost, 6);
});

for (const [algorithm, most] of Object.entries({ dijkstra: 12, astar: 12, bidirectional: 16 })) {
  test(`${algorithm} takes at most ${most} bytes a cell, from text to a run that can be scrubbed`, () => {
    const measure = ["benches/memory.mjs", "4096", "4096", algorithm];
    const bytes = Number(execFileSync(process.execPath, measure, { cwd: root }));
    assert.ok(bytes > 8 && bytes <= most, `${bytes} bytes a cell`);
  });
}

test("a smaller cave takes no more for each cell", () => {
  const bytes = Number(execFileSync(process.execPath, ["benches/memory.mjs", "2048", "2048"], { cwd: root }));
  assert.ok(bytes > 8 && bytes <= 12, `${bytes} bytes a cell`);
});

// In the docs, the comment after each `console.log` is what it prints.
for (const page of ["README.md", "docs/api.md"]) {
  test(`the examples in ${page} print what they say`, () => {
    const code = [...read(page).matchAll(/```js\n(.*?)```/gs)].map(([, block]) => block).join("\n");
    const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
    const printed = execFileSync(process.execPath, ["--input-type=module", "-e", code], {
      cwd: root,
      encoding: "utf8",
    });
    assert.ok(promised.length > 0);
    assert.deepEqual(printed.trimEnd().split("\n"), promised);
  });
}

test("a game is played move by move, and taken back", () => {
  const game = Board.ukraine().game(["Lviv", "Lutsk"], { start: "Dnipro", tickets: 1, roundTrip: true });
  assert.deepEqual([game.go("Львів")[0].by, game.city, game.tickets, game.cardsLeft], ["train", "Lviv", 0, ["Lutsk"]]);
  assert.throws(() => game.play({ from: "Lviv", to: "Odesa", by: "road" }), /from Lviv to Odesa/);
  while (!game.isOver) game.play(game.nextMove());
  assert.deepEqual([game.city, game.nextMove()], ["Dnipro", undefined]);
  assert.equal(game.undo().to, "Dnipro");
  assert.equal(game.isOver, false);
});
