// Graphs that are ready to watch.
import { addExamples, type Example } from "../../state/examples.ts";
import { graph, type Problem } from "./state.ts";
import { CYCLE, LURE, NEGATIVE, TOO_HIGH, TWICE, UKRAINE } from "./texts.ts";
import { words } from "./words/index.ts";

function example(
  id: keyof typeof words.value.examples,
  text: string | undefined,
  more: Partial<Problem> = {},
  pictureAt = 0.6,
): Example<Problem> {
  const source = text === undefined ? undefined : { kind: "text" as const, text };
  return {
    id,
    wording: () => words.value.examples[id],
    pictureAt,
    problem: { input: { source, preset: id }, ...more },
  };
}

addExamples(graph, [
  example("twice", TWICE, {}, 0.45),
  example("greedy", LURE, { algorithm: "astar", versus: "greedy" }, 1),
  example("estimate", TOO_HIGH, { algorithm: "astar" }, 1),
  example("negative", NEGATIVE, { algorithm: "bellman-ford", versus: "dijkstra" }, 1),
  example("cycle", CYCLE, {}, 1),
  example("ukraine", UKRAINE, { algorithm: "astar" }, 1),
  example("city", undefined, {}, 0.7),
]);
