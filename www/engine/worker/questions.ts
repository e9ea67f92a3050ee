// What the page may ask about the cave on show.
import type { Grid, Options } from "../package.ts";
import { type Check, type Export, type Finding, type FindingId, isSame, type Part, type Point } from "../protocol.ts";
import { current, optionsOf } from "./cave.ts";
import { begin, borrow, refusalOf } from "./jobs.ts";
import { gridOf } from "./sources.ts";

export function costAt(point: Point): number | undefined {
  return current().grid.cost(point);
}

/** The step at which a search settles a cell, or first reaches a distance. */
export function stepOf(pane: number, target: Point | number): number | undefined {
  const { run } = current().searches[pane];
  return typeof target === "number" ? run.stepsToDistance(target) : run.inspect(target, 0).settledAfter;
}

/** The input's text with some cells given another cost, or made walls. */
export function edited(points: Point[], cost: number | undefined): string {
  return borrow(gridOf(current().problem.source).withCost(points, cost), (copy) => copy.toText());
}

export function showPath(path: Point[]): void {
  for (const { painter } of current().searches) painter.setRival(path);
}

export function showMistake(mistake: FindingId): void {
  const { problem, part } = current();
  showPath(gridOf(problem.source).mistakenPath(mistake, optionsOf(problem, part)));
}

export async function diagnose(answer: number, part: Part): Promise<Finding[]> {
  const pause = begin("diagnose");
  const { problem } = current();
  const diagnosis = gridOf(problem.source).diagnosis(answer, optionsOf(problem, part));
  const [findings, total]: [Finding[], number] = [[], diagnosis.remaining];
  try {
    while (diagnosis.remaining > 0) {
      const finding = diagnosis.tryNext();
      if (finding) findings.push(finding);
      await pause(1 - diagnosis.remaining / total);
    }
    return findings;
  } finally {
    diagnosis.free();
  }
}

/** Pasted work checked against one part. Work that covers the part, right or wrong, reaches all the way. */
function attempt(work: string, grid: Grid, options: Options): { reach: number; result: Check | Error } {
  try {
    const result = grid.check(work, { ...options, tiles: undefined } as Options);
    const covers = result.reading === "distances" || isSame(options.goal ?? grid.goal, result.path.at(-1));
    return { reach: covers ? Infinity : result.path.length, result };
  } catch (thrown) {
    refusalOf(thrown);
    return { reach: 0, result: thrown as Error };
  }
}

/** Checks pasted work and shows its path, unless the work gets further in `rival`, the other part. */
export function check(work: string, rival?: Part): Omit<Check, "path"> | undefined {
  const { grid, problem, part } = current();
  const { reach, result } = attempt(work, grid, optionsOf(problem, part));
  if (rival && reach < Infinity) {
    const options = optionsOf(problem, rival);
    const there = borrow(gridOf(problem.source).tile(options.tiles), (tiled) => attempt(work, tiled, options));
    if (there.reach > reach) return undefined;
  }
  if (result instanceof Error) throw result;
  const { path, ...verdict } = result;
  showPath(path);
  return verdict;
}

export async function exportRun(pane: number, kind: Export): Promise<Blob> {
  const pause = begin("export");
  const { run } = current().searches[pane];
  const [pieces, count]: [Blob[], number] = [[], run.exportChunks(kind)];
  for (let chunk = 0; chunk < count; chunk++) {
    pieces.push(new Blob([run.exportChunk(kind, chunk)]));
    await pause(chunk / count);
  }
  return new Blob(pieces, { type: kind === "posthoc" ? "application/json" : "text/csv" });
}
