// What the page and its worker say to each other.
import type * as wasm from "../../pkg/pathscope.js";

export type {
  Agreement,
  Algorithm,
  Candidate,
  Cause,
  CaveLook,
  Check,
  City,
  Explanation,
  Export,
  Finding,
  FindingId,
  Format,
  Inspection,
  MapLook,
  Moment,
  Move,
  Moves,
  Objective,
  Offer,
  Outcome,
  Palette,
  Point,
  Queued,
  Reading,
  Scenario,
  Stop,
  TourOptions,
  Viewport,
} from "../../pkg/pathscope.js";

/** Longer text than this makes a text box slow, so it is kept as a file. */
export const LONGEST_TEXT = 100_000;

export type Source =
  | { kind: "text"; text: string; name?: string; preset?: string }
  // Not a Blob: WebKit cannot read one in a worker from disk, or store one in a private window.
  | { kind: "file"; bytes: ArrayBuffer; id: string; name?: string }
  | { kind: "random" | "maze"; size: number; seed: number; preset?: string };

export type Part = 1 | 2;

export const otherPart = (part: Part): Part => (part === 1 ? 2 : 1);

export const isSame = (one: wasm.Point, other?: wasm.Point): boolean => one.x === other?.x && one.y === other.y;

export interface Ends {
  start?: wasm.Point;
  goal?: wasm.Point;
}

export interface CaveProblem {
  source: Source;
  part: Part;
  /** One, or two to show side by side. */
  algorithms: wasm.Algorithm[];
  moves?: wasm.Moves;
  countStart: boolean;
  /** For part 1 and for part 2. */
  ends: [Ends, Ends];
}

export interface TourProblem {
  /** A board file; Ukraine if there is none. */
  board?: string;
  cards: string[];
  tickets?: number;
  start?: string;
  roundTrip: boolean;
  objective: wasm.Objective;
  /** Whether to show the published shortcut beside the exact route. */
  preselect: boolean;
}

/** An error as it crosses from the worker. */
export interface Failure {
  kind: "input" | "cancelled" | "memory" | "crash";
  message: string;
  cause?: wasm.Cause;
  line?: number;
  column?: number;
}

/** A part's cost, which is missing if there is no path, or why the part is not defined. */
export interface Answer {
  cost?: number;
  refusal?: Failure;
}

/** Pairs of a step and the frontier's size then. */
export type Sizes = [number, number][];

export interface CaveScene {
  id: number;
  input: { width: number; height: number; format: wasm.Format; costRange: [number, number]; text?: string };
  answers: [Answer, Answer];
  part: Part;
  /** How many times the input repeats, across and down. */
  tiles: number;
  size: [number, number];
  start: wasm.Point;
  goal: wasm.Point;
  moves: wasm.Moves;
  runs: { algorithm: wasm.Algorithm; length: number; sizes: Sizes }[];
}

export interface Trip {
  cost: number;
  moves: wasm.Move[];
}

export interface BoardFacts {
  name: string;
  tickets: number;
  cities: wasm.City[];
  regions: string[];
  handCount: number;
  size: [number, number];
  positions: [number, number][];
}

export interface TourScene {
  id: number;
  board: BoardFacts;
  solution?: Trip & { byTickets: (number | undefined)[]; phases: number[]; sizes: Sizes; shortcut?: Trip };
  /** Why the exact route, or only the shortcut, is missing. */
  refusal?: Failure;
}

interface Canvas {
  scene: number;
  width: number;
  height: number;
  panes: wasm.Viewport[];
  palette: wasm.Palette;
}

/** How many entries of the queue the page shows. */
export const QUEUE_HEAD = 6;

export type Look = { view: "cave"; look: wasm.CaveLook } | { view: "tour"; look: wasm.MapLook };
export type FrameRequest = Canvas & Look;

/** One search as of the step painted. */
export interface SearchFacts<Place> {
  settled: number;
  frontier: number;
  queue: wasm.Queued<Place>[];
  explanation?: wasm.Explanation<Place>;
  inspections: wasm.Inspection<Place>[];
}

export type Facts =
  | { view: "cave"; searches: SearchFacts<wasm.Point>[]; selectedCost?: number }
  | { view: "tour"; moment?: wasm.Moment; search?: SearchFacts<wasm.Stop> };

export interface Frame {
  bitmap: ImageBitmap;
  facts: Facts;
}

/** Long work, of which only the latest of each kind goes on. */
export type Job = "solve" | "diagnose" | "export";
