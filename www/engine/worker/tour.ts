// The board being shown, and its tour.
import { merge, mesh } from "topojson-client";
import type { GeometryCollection, Polygon, Topology } from "topojson-specification";
import { MapPainter } from "../../../pkg/pathscope.js";
import { Board, type Tour } from "../package.ts";
import {
  type BoardFacts,
  type Facts,
  type FrameRequest,
  QUEUE_HEAD,
  type TourOptions,
  type TourProblem,
  type TourScene,
  type Trip,
} from "../protocol.ts";
import { borrow, Cancelled, refusalOf } from "./jobs.ts";
import ukraine from "./ukraine.topo.json";

/** The chart of what tickets are worth goes at least this far. */
const CHARTED_TICKETS = 4;

interface Table {
  file: string | undefined;
  board: Board;
  painter: MapPainter;
  facts: BoardFacts;
}

let table: Table | undefined;
let shownId: number | undefined;

function painterFor(board: Board): MapPainter {
  const topology = ukraine as unknown as Topology<{ oblasts: GeometryCollection }>;
  const { oblasts } = topology.objects;
  const land = merge(topology, oblasts.geometries as Polygon[]).coordinates.flat();
  const borders = mesh(topology, oblasts, (one, other) => one !== other).coordinates;
  return new MapPainter(board, [...land, ...borders], land.length);
}

/** A board is kept, with the legs that it has searched, until another is asked for. */
function tableFor(file: string | undefined): Table {
  if (table && table.file === file) return table;
  const board = file === undefined ? Board.ukraine() : Board.parse(file);
  table?.painter.free();
  table?.board.free();
  shownId = undefined;
  const painter = painterFor(board);
  const { name, tickets, cities, regions, handCount } = board;
  const facts = { name, tickets, cities, regions, handCount, size: painter.size, positions: painter.positions };
  table = { file, board, painter, facts };
  return table;
}

const termsOf = ({ tickets, start, roundTrip, objective }: TourOptions): TourOptions => ({
  tickets,
  start,
  roundTrip,
  objective,
});

const tripOf = (tour: Tour): Trip => ({ cost: tour.cost, moves: tour.moves() });

export function openTour(id: number, problem: TourProblem): TourScene {
  const { board, painter, facts } = tableFor(problem.board);
  const scene: TourScene = { id, board: facts };
  painter.clear();
  shownId = id;
  if (problem.cards.length === 0) return scene;
  try {
    scene.solution = borrow(board.tour(problem.cards, termsOf(problem)), (tour) => ({
      ...tripOf(tour),
      byTickets: tour.costsByTickets(Math.max(CHARTED_TICKETS, problem.tickets ?? board.tickets)),
      phases: painter.show(tour),
      sizes: painter.frontierSizes() ?? [],
    }));
    if (problem.preselect) {
      scene.solution.shortcut = borrow(
        board.tour(problem.cards, { ...termsOf(problem), method: "preselect" }),
        (tour) => {
          painter.showRival(tour);
          return tripOf(tour);
        },
      );
    }
  } catch (thrown) {
    scene.refusal = refusalOf(thrown);
  }
  return scene;
}

export function paintTour(context: OffscreenCanvasRenderingContext2D, request: FrameRequest & { view: "tour" }): Facts {
  if (!table || shownId !== request.scene) throw new Cancelled();
  const [{ painter }, { look }] = [table, request];
  painter.paint(context, request.panes[0], request.palette, look);
  const moment = painter.moment(look.taken);
  if (moment?.phase !== "search") return { view: "tour", moment };
  const { source, taken } = moment;
  const search = {
    settled: taken,
    frontier: painter.frontierSize(source, taken),
    queue: painter.queueHead(source, taken, QUEUE_HEAD) ?? [],
    explanation: taken > 0 ? painter.explain(source, taken - 1) : undefined,
    inspections: (look.selected !== undefined && painter.inspect(source, look.selected, taken)) || [],
  };
  return { view: "tour", moment, search };
}

export function tourStepOf(source: number, distance: number): number | undefined {
  return table?.painter.stepsToDistance(source, distance);
}

/** Throws if the file is no board. */
export function checkBoard(file: string): void {
  Board.parse(file).free();
}

export function findCards(file: string | undefined, list: string): string[] {
  return tableFor(file).board.findAll(list);
}

export function deal(file: string | undefined, seed: number): string[] {
  return tableFor(file).board.deal(seed);
}

/** How many of the hands numbered `from` up to `to` have each total. */
export function countHands(
  file: string | undefined,
  options: TourOptions,
  from: number,
  to: number,
): Map<number, number> {
  const counts = new Map<number, number>();
  for (const cost of tableFor(file).board.handCosts(from, to, termsOf(options)))
    counts.set(cost, (counts.get(cost) ?? 0) + 1);
  return counts;
}
