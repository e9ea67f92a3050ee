// The grid being shown: solving it, and painting its searches.
import { CavePainter } from "../../../pkg/pathscope.js";
import type { Grid, Options, Run } from "../package.ts";
import {
  type Answer,
  type CaveProblem,
  type CaveScene,
  type Facts,
  type FrameRequest,
  otherPart,
  type Part,
} from "../protocol.ts";
import { begin, borrow, Cancelled, cancel, type Pause, refusalOf } from "./jobs.ts";
import { gridOf, keyOf, shownText } from "./sources.ts";

const TILES = { 1: 1, 2: 5 } as const;
const STEPS_PER_SLICE = 1 << 16;

interface Shown {
  id: number;
  problem: CaveProblem;
  part: Part;
  /** The input, tiled if part 2 is shown. */
  grid: Grid;
  searches: { run: Run; painter: CavePainter }[];
}

let shown: Shown | undefined;

/** The last answer to each part, so that choosing another algorithm does not solve both again. */
const answers: Partial<Record<Part, { key: string; answer: Answer }>> = {};

export function optionsOf({ moves, countStart, ends }: CaveProblem, part: Part): Options & { tiles: number } {
  return { moves, countStart, ...ends[part - 1], tiles: TILES[part] };
}

export function current(): Shown {
  if (!shown) throw new Cancelled();
  return shown;
}

function release({ grid, searches, part }: Shown): void {
  for (const { run, painter } of searches) {
    painter.free();
    run.free();
  }
  if (part === 2) grid.free();
}

async function solve(grid: Grid, options: Options, pause: Pause): Promise<Run> {
  const cells = grid.width * grid.height;
  const search = grid.begin({ ...options, tiles: undefined } as Options);
  try {
    for (let steps = STEPS_PER_SLICE; search.recordUntil(steps); steps += STEPS_PER_SLICE) await pause(steps / cells);
  } catch (thrown) {
    if (thrown instanceof Cancelled) search.free();
    throw thrown;
  }
  return search.finish();
}

/** The answer to a part that is not shown. */
async function answerTo(problem: CaveProblem, part: Part, pause: Pause): Promise<Answer> {
  const options = optionsOf(problem, part);
  const key = keyOf(problem.source) + JSON.stringify(options);
  if (answers[part]?.key === key) return answers[part].answer;
  let tiled: Grid | undefined;
  try {
    if (part === 2) tiled = gridOf(problem.source).tile(TILES[part]);
    const cost = borrow(await solve(tiled ?? gridOf(problem.source), options, pause), (run) => run.cost);
    answers[part] = { key, answer: { cost } };
    return { cost };
  } catch (thrown) {
    return { refusal: refusalOf(thrown) };
  } finally {
    tiled?.free();
  }
}

export async function openCave(id: number, problem: CaveProblem): Promise<CaveScene> {
  const pause = begin("solve");
  cancel("diagnose");
  cancel("export");
  if (shown) release(shown);
  shown = undefined;

  const input = gridOf(problem.source);
  let other = await answerTo(problem, otherPart(problem.part), pause);
  // Another input may have come meanwhile, and freed this one.
  await pause(0);
  const next: Shown = { id, problem, part: problem.part, grid: input, searches: [] };
  try {
    if (problem.part === 2) next.grid = input.tile(TILES[2]);
  } catch (thrown) {
    [next.part, other] = [1, { refusal: refusalOf(thrown) }];
  }

  const options = optionsOf(problem, next.part);
  const runs: CaveScene["runs"] = [];
  try {
    for (const algorithm of problem.algorithms) {
      const run = await solve(next.grid, { ...options, algorithm }, pause);
      next.searches.push({ run, painter: new CavePainter(run) });
      runs.push({ algorithm, length: run.length, sizes: run.frontierSizes() });
      await pause(1);
    }
  } catch (thrown) {
    release(next);
    throw thrown;
  }

  shown = next;
  const { grid, part } = next;
  const answer = { cost: next.searches[0].run.cost };
  const { width, height, format, costRange } = input;
  return {
    id,
    input: { width, height, format, costRange, text: shownText(problem.source, input) },
    answers: part === 1 ? [answer, other] : [other, answer],
    part,
    tiles: TILES[part],
    size: [grid.width, grid.height],
    start: options.start ?? grid.start,
    goal: options.goal ?? grid.goal,
    moves: options.moves ?? grid.moves,
    runs,
  };
}

export function paintCave(context: OffscreenCanvasRenderingContext2D, request: FrameRequest & { view: "cave" }): Facts {
  const { id, grid, searches } = current();
  if (id !== request.scene) throw new Cancelled();
  const { look, panes, palette } = request;
  const facts = searches.map(({ run, painter }, pane) => {
    const { settled, frontier, queue } = painter.paint(context, panes[pane], palette, look);
    const inspections = look.selected ? [run.inspect(look.selected, settled)] : [];
    return { settled, frontier, queue, inspections, explanation: run.explain(settled - 1) };
  });
  return { view: "cave", searches: facts, selectedCost: look.selected && grid.cost(look.selected) };
}
