// Moving AI scenarios, which run without disturbing the search on show.
import { parseScenarios } from "../package.ts";
import type { Outcome, Scenario, Source } from "../protocol.ts";
import { gridOf, textOf } from "./sources.ts";

export function readScenarios(source: Source): Scenario[] {
  return parseScenarios(textOf(source));
}

/** Runs as many of the scenarios as fit in a short while, and at least one. */
export function runScenarios(map: Source, scenarios: Scenario[]): Outcome[] {
  const [grid, deadline] = [gridOf(map), performance.now() + 60];
  const outcomes: Outcome[] = [];
  for (const scenario of scenarios) {
    outcomes.push(grid.runScenario(scenario));
    if (performance.now() > deadline) break;
  }
  return outcomes;
}
