// The tour view's problem: a board, a hand and the terms of the trip.
import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import type {
  BoardFacts,
  Source,
  TourFacts,
  TourLook,
  TourProblem,
  TourRequest,
  TourScene,
} from "../../engine/protocol.ts";
import { bytesOf, downloadSource, readText } from "../../state/files.ts";
import { tell } from "../../state/notices.ts";
import { count, label, source } from "../../state/schemas.ts";
import { validate } from "../../state/sessions.ts";
import { language } from "../../state/settings.ts";
import { View } from "../../state/view.ts";
import { outline } from "./outline.ts";
import { legColors, regionColors } from "./regions.ts";

const EXAMPLE_HAND = ["Lviv", "Lutsk", "Cherkasy", "Vinnytsia", "Poltava", "Voznesensk", "Lozova"];

/** The phases differ a hundredfold in steps, so each is given a fixed share of the track. */
const PHASE_SHARES = [0.5, 0.27, 0.23];

/** A board of up to this many bytes is kept as text, since it may well fit a link. */
const LARGEST_LINKED_BOARD = 1_000_000;

const game = { cards: v.array(v.string()), tickets: v.optional(count), start: label };

const Problem = v.object({
  board: v.optional(source),
  ...game,
  /** The game on the built-in board, while another is open. */
  shelved: v.optional(v.object(game)),
  roundTrip: v.boolean(),
  objective: v.picklist(["steps", "turns"]),
  preselect: v.boolean(),
});

export type Problem = v.InferOutput<typeof Problem>;

export const showTrains = signal(false);

export const tour: View<Problem, TourScene, number, TourFacts> = new View({
  name: "tour",
  order: 3,
  problem: { cards: EXAMPLE_HAND, roundTrip: false, objective: "steps", preselect: false },
  cue: "end",
  schemas: { problem: Problem, place: count },
  extras: { trains: { state: showTrains, schema: v.boolean() } },
  forEngine: (problem): TourProblem => ({ ...problem, outline }),
  phases: (scene) => scene.solution?.phases.map((length, phase) => ({ length, share: PHASE_SHARES[phase] })) ?? [],
  world: (scene) => ({ size: scene.board.size, panes: 1, closest: 16, reveals: false }),
  look: (): TourLook => ({
    regions: regionColors(tour.scene.value?.board.regions ?? []),
    legs: legColors.value,
    pawns: [],
    isChoosing: false,
    decimalComma: language.value === "uk",
    localNames: language.value === "uk",
    allTrains: showTrains.value,
    selected: tour.selected.value,
    hovered: tour.hovered.value,
  }),
  takes: { board: (file) => openBoard(file).catch(tell) },
  assumes: "board",
  download: () => tour.problem.value.board && downloadSource(tour.problem.value.board, "board.json"),
});

export const askForCards = (request: TourRequest): Promise<string[]> => tour.ask(request);

/** The board last shown. It stays while a slow hand is solved, so that the controls do too. */
export const board = signal<BoardFacts | undefined>(undefined);
tour.scene.subscribe((scene) => {
  if (scene) board.value = scene.board;
});

const indexes = computed(() => new Map(board.value?.cities.map((city, index) => [city.name, index])));

export const cards = computed(() => tour.problem.value.cards.flatMap((name) => indexes.value.get(name) ?? []));

/** A city's name in the page's language, from its index or its `name`. */
export function cityName(city: number | string): string {
  const found = board.value?.cities[typeof city === "number" ? city : (indexes.value.get(city) ?? -1)];
  return (language.value === "uk" && found?.localName) || (found?.name ?? "");
}

export function changeTour(changes: Partial<Problem>): void {
  tour.commit(changes, "end");
}

export function toggleCard(city: number): void {
  const [hand, name] = [tour.problem.value.cards, board.value?.cities[city].name ?? ""];
  changeTour({ cards: hand.includes(name) ? hand.filter((card) => card !== name) : [...hand, name] });
}

/** A new hand is a new game, so what was set for replanning the last one goes. */
export function newGame(cards: string[], changes: Partial<Problem> = {}): void {
  changeTour({ cards, start: undefined, tickets: undefined, ...changes });
}

export async function dealHand(): Promise<void> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  const dealt = await askForCards({ deal: seed }).catch(tell);
  if (dealt) newGame(dealt);
}

/** Opens a board file. A faulty one leaves the present board as it is. */
async function openBoard(file: Source): Promise<void> {
  const bytes = await bytesOf(file);
  const isSmall = bytes && bytes.byteLength <= LARGEST_LINKED_BOARD;
  const source: Source = isSmall ? { kind: "text", text: await readText(new Blob([bytes])), name: file.name } : file;
  await validate("tour", { ...tour.problem.value, board: source } satisfies TourProblem);
  const { board, cards, start, tickets, shelved } = tour.problem.value;
  batch(() => {
    tour.reframe();
    newGame([], { board: source, shelved: board ? shelved : { cards, start, tickets } });
  });
}

export function backToUkraine(): void {
  batch(() => {
    tour.reframe();
    newGame(EXAMPLE_HAND, { ...tour.problem.value.shelved, board: undefined, shelved: undefined });
  });
}
