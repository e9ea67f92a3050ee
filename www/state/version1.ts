// Links and sessions of version 1, in the shape of version 2. What comes out is checked as any snapshot is.
import * as v from "valibot";
import { point } from "./schemas.ts";

const ends = v.object({ start: v.optional(point), goal: v.optional(point) });

const Version1 = v.looseObject({
  cave: v.optional(v.looseObject({ problem: v.looseObject({ ends: v.tuple([ends, ends]) }) })),
  tour: v.optional(v.looseObject({ problem: v.looseObject({ board: v.optional(v.string()) }) })),
});

export function fromVersion1(data: unknown): unknown {
  if (!v.is(Version1, data)) return undefined;
  const { cave, tour, scenarios, trains, tree, explaining } = data;
  const edits = cave?.problem.ends.flatMap((moved, index) =>
    Object.entries(moved).map(([end, cell]) => ({ kind: "drag", part: index + 1, end, through: [cell] })),
  );
  // Version 1 read every value as a cost.
  const input = { source: cave?.problem.source, walls: [], edits };
  const board = tour?.problem.board === undefined ? undefined : { kind: "text", text: tour.problem.board };
  const views = {
    cave: cave && { ...cave, problem: { ...cave.problem, input }, scenarios: scenarios && { file: scenarios } },
    tour: tour && { ...tour, problem: { ...tour.problem, board }, trains },
  };
  return { views, tree, explaining };
}
