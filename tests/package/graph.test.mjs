import assert from "node:assert/strict";
import { test } from "node:test";
import init, { classify, Graph, Grid } from "pathscope";

await init();

test("a graph's run goes by names", () => {
  const graph = Graph.parse("A B 4\nA C 1\nC B 2", { directed: false });
  const run = graph.search({ goal: "B" });
  assert.deepEqual([run.cost, run.path(), run.isCheapest, run.frontier(2)], [3, ["A", "C", "B"], true, ["B"]]);
  assert.deepEqual([...graph.steps({ goal: "B" })], [run.step(0), run.step(1), run.step(2)]);
  assert.deepEqual([run.inspect("B", 2).parent, run.queueHead(1, 1)[0].place], ["C", "C"]);
  assert.equal(run.explain(1).offers[1].verdict, "better");
  assert.equal(run.export("path"), "node,distance\nA,0\nC,1\nB,3\n");
  assert.deepEqual(graph.route({ goal: "B", algorithm: "bidirectional" }), { cost: 3, path: ["A", "C", "B"] });
});

test("refusals have codes", () => {
  const hasCode = (code) => (error) => error.cause.code === code;
  assert.throws(() => Graph.parse("A B 4"), hasCode("ambiguous-direction"));
  assert.throws(() => Graph.parse("A -> B").route({ goal: "Z" }), hasCode("unknown-node"));
  assert.throws(() => Graph.parse("A -> B").nearest({ lon: 0, lat: 0 }), hasCode("no-degrees"));
  assert.throws(() => Grid.parse("12").search({ weight: 2 }), hasCode("bad-estimate-weight"));
  assert.equal(classify("A -> B 4"), "graph");
});

test("a grid's run gives the best cost beside its own", () => {
  const run = Grid.parse("19\n11").search({ algorithm: "bfs" });
  assert.deepEqual([run.cost, run.bestCost, run.isCheapest], [10, 2, false]);
});
