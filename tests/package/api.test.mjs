import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Board, Grid } from "pathscope";
import { read, runNode } from "./support.mjs";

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

const LIMITS = [
  ["dijkstra", 4096, 12],
  ["dijkstra", 2048, 12],
  ["astar", 4096, 12],
  ["bidirectional", 4096, 16],
];
for (const [algorithm, side, most] of LIMITS) {
  test(`on ${side} x ${side}, ${algorithm} takes at most ${most} bytes a cell, from text to a run that can be scrubbed`, () => {
    const bytes = Number(runNode("benches/memory.mjs", side, side, algorithm));
    assert.ok(bytes > 8 && bytes <= most, `${bytes} bytes a cell`);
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
