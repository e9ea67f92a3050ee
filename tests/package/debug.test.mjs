// The debugger through the package: what crosses into JavaScript.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Grid, Replay } from "pathscope";
import { read } from "./support.mjs";

await init();

const cave = Grid.parse(read("tests/cases/grids/cave-100.txt"));

test("a faulty log of part 2 is replayed, with its fault and its run", () => {
  const log = cave.faultyLog({ tiles: 5 });
  const replay = cave.replay(log, { tiles: 5 });
  const { line, x, y, found, expected, causes, step, text } = replay.fault;
  assert.deepEqual([causes, text], [["missed-move"], log.split("\n")[line - 1]]);
  assert.equal(expected, cave.tile(5).route({ goal: { x, y } }).cost);
  assert.deepEqual([replay.lines()[step], replay.errors()[step]], [line, found - expected]);
  assert.deepEqual(
    [replay.trueDistance({ x, y }), replay.seemingCost({ x, y })],
    [expected, cave.tile(5).cost({ x, y })],
  );
  const run = replay.run();
  replay.free();
  assert.equal(run.step(step).distance, found);
});

test("debug tells what a text is, and for which part", () => {
  const run = cave.search();
  const log = Array.from(cave.steps(), ({ x, y, distance }) => `${y} ${x} ${distance}\n`).join("");
  const report = cave.debug(`${log}Part 1: 566\n`, { part: 2 });
  assert.ok(report.replay instanceof Replay);
  assert.deepEqual(
    [report.kind, report.part, report.replay.fault, report.replay.reading.rowFirst],
    ["log", 1, undefined, true],
  );
  assert.deepEqual([report.answer.isAfterSearch, report.answer.equals[0].kind], [true, "goal-plus-start"]);
  assert.equal(cave.debug(JSON.stringify(run.path())).check.ruling.kind, "right");
  assert.throws(() => cave.debug(cave.toText()), { cause: { code: "grid-itself" } });
  assert.throws(() => cave.debug("1", { part: 3 }), /a part is 1 or 2/);
  assert.throws(() => cave.debug("1", { part1: { end: { x: 1, y: 1 } } }), /Did you mean goal\?/);
});

test("a number is diagnosed in slices, and confirmed on its probe", () => {
  const probeResult = cave.probe(2803, { tiles: 5 }).tile(5).route({ countStart: true }).cost;
  const debugging = cave.debugging("2,803", { probeResult });
  const most = debugging.remaining;
  assert.ok(debugging.advance() && debugging.remaining < most);
  const { part, answers } = debugging.finish();
  assert.deepEqual(
    [part, answers[0].right, answers[0].confirmation.causes.map(({ id }) => id)],
    [2, 2794, ["counts-start"]],
  );
  assert.equal(cave.mistakenPath("right-down-only+counts-start").length, 199);
});
