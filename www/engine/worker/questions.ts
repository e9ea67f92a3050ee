// What the page may ask about the cave on show.
import type { Grid, Options } from "../package.ts";
import {
  type Check,
  type Export,
  type Finding,
  type FindingId,
  isSame,
  otherPart,
  type Part,
  type Point,
} from "../protocol.ts";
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

/** How far pasted work gets in a part. Work that covers the part, right or wrong, gets all the way. */
function reachIn(work: string, grid: Grid, options: Options): number {
  try {
    const { reading, path } = grid.check(work, options);
    return reading === "distances" || isSame(options.goal ?? grid.goal, path.at(-1)) ? Infinity : path.length;
  } catch (thrown) {
    refusalOf(thrown);
    return 0;
  }
}

/** The part that pasted work is for: the one on show, unless the other suits it better. */
export function partOf(work: string): Part {
  const { grid, problem, part } = current();
  const [here, other] = [reachIn(work, grid, optionsOf(problem, part)), otherPart(part)];
  if (here === Infinity) return part;
  const [input, options] = [gridOf(problem.source), optionsOf(problem, other)];
  return borrow(input.tile(options.tiles), (tiled) => reachIn(work, tiled, options)) > here ? other : part;
}

/** Checks pasted work, and shows its path. */
export function check(work: string): Omit<Check, "path"> {
  const { grid, problem, part } = current();
  const { path, ...verdict } = grid.check(work, optionsOf(problem, part));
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
