// The tour view's problem: a board, the players' games and the terms of the trip.
import { batch, computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import type {
  BoardFacts,
  Failure,
  Move,
  Pawn,
  Source,
  TourFacts,
  TourLook,
  TourProblem,
  TourRequest,
  TourScene,
} from "../../engine/protocol.ts";
import { bytesOf, downloadSource, readText } from "../../state/files.ts";
import { tell } from "../../state/notices.ts";
import { count } from "../../state/schemas.ts";
import { validate } from "../../state/sessions.ts";
import { language } from "../../state/settings.ts";
import { View } from "../../state/view.ts";
import { outline } from "./outline.ts";
import {
  cityOf,
  EXAMPLE_HAND,
  FAR_CORNERS,
  hasMoved,
  holds,
  type Problem,
  playersOf,
  Problem as schema,
  seatOf,
  tableOf,
} from "./problem.ts";
import { legColors, regionColors } from "./regions.ts";
import { isSameGame, save, saved } from "./saving.ts";
import { words } from "./words/index.ts";

/** The phases differ a hundredfold in steps, so each is given a fixed share of the track. */
const PHASE_SHARES = [0.36, 0.32, 0.32];

/** A board of up to this many bytes is kept as text, since it may well fit a link. */
const LARGEST_LINKED_BOARD = 1_000_000;

export const showTrains = signal(false);

/** Whether the player is about to say where they went. */
export const isChoosing = signal(false);

/** Saves what the user does, which opening a link is not. */
class TourView extends View<Problem, TourScene, number, TourFacts> {
  saving(act: () => void): void {
    const before = this.problem.value;
    batch(() => {
      act();
      if (this.problem.value !== before) save(before, this.problem.value);
    });
  }

  override travel(direction: "undo" | "redo"): void {
    this.saving(() => super.travel(direction));
  }
}

export const tour: TourView = new TourView({
  name: "tour",
  order: 3,
  problem: { cards: EXAMPLE_HAND, roundTrip: false, objective: "steps", preselect: false },
  cue: "end",
  schemas: { problem: schema, place: count },
  extras: { trains: { state: showTrains, schema: v.boolean() } },
  forEngine: (problem): TourProblem => ({ ...problem, played: problem.played?.flat() ?? [], outline }),
  phases: (scene) => scene.solution?.phases.map((length, phase) => ({ length, share: PHASE_SHARES[phase] })) ?? [],
  world: (scene) => ({ size: scene.board.size, panes: 1, closest: 16, reveals: false }),
  look: (scene): TourLook => ({
    regions: regionColors(scene.board.regions),
    legs: legColors.value,
    pawns: scene === tour.scene.value ? pawns.value : [],
    isChoosing: scene === tour.scene.value && isChoosing.value,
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

// A link that the page opens on comes before any history, so it would leave nothing to undo.
const resumed = saved.value?.game;
if (resumed) {
  tour.problem.value = resumed;
  const stop = effect(() => {
    const problem = tour.problem.value;
    if (problem === resumed) return;
    if (!tour.history.canUndo.peek() && !isSameGame(resumed, problem)) tour.history.record(resumed, problem);
    stop();
  });
}

/** The scene last shown. It stays while a slow hand is solved, so that the controls do too. */
export const lastScene = signal<TourScene | undefined>(undefined);
tour.scene.subscribe((scene) => {
  if (scene) lastScene.value = scene;
});

export const board = computed((): BoardFacts | undefined => lastScene.value?.board);

const indexes = computed(() => new Map(board.value?.cities.map((city, index) => [city.name, index])));

export const cards = computed(() => tour.problem.value.cards.flatMap((name) => indexes.value.get(name) ?? []));

/** A city's name in the page's language, from its index or its `name`. */
export function cityName(city: number | string): string {
  const found = board.value?.cities[typeof city === "number" ? city : (indexes.value.get(city) ?? -1)];
  return (language.value === "uk" && found?.localName) || (found?.name ?? "");
}

/** A refusal with its cities named as the page names them. */
export function withLocalNames<Given extends Failure | undefined>(failure: Given): Given {
  if (failure?.kind !== "input") return failure;
  const isName = (key: string): boolean => ["city", "from", "to", "suggestion"].includes(key);
  const fields = Object.entries(failure.cause).map(([key, value]) => [
    key,
    (isName(key) && cityName(String(value))) || value,
  ]);
  return { ...failure, cause: Object.fromEntries(fields) };
}

const pawns = computed((): Pawn[] => {
  const [players, current] = [playersOf(tour.problem.value), seatOf(tour.problem.value)];
  return players.flatMap((player, seat) => {
    const city = indexes.value.get(cityOf(player) ?? "");
    const label = players.length === 1 ? words.value.game.you : player.name || words.value.game.pawn(seat + 1);
    return city === undefined ? [] : { city, label, isCurrent: seat === current };
  });
});

export const ridesOf = (moves: Pick<Move, "by">[]): number => moves.filter((move) => move.by === "train").length;

/** Changes in a row with the same `gesture` are undone together. */
export function changeTour(changes: Partial<Problem>, gesture?: string): void {
  tour.saving(() => tour.commit(changes, "end", gesture));
}

export const resumeGame = (game: Problem): void => tour.saving(() => tour.replace(game, "end"));

export const MOST_TICKETS = 8;

export const ticketsSpent = computed(() => ridesOf(tour.problem.value.played?.flat() ?? []));
export const ticketsHeld = computed(
  () => (tour.problem.value.tickets ?? board.value?.tickets ?? 0) - ticketsSpent.value,
);

export const holdTickets = (held: number): void => changeTour({ tickets: held + ticketsSpent.value });

export function toggleCard(city: number): void {
  const [hand, name] = [tour.problem.value.cards, board.value?.cities[city].name ?? ""];
  const cards = hand.includes(name) ? hand.filter((card) => card !== name) : [...hand, name];
  if (cards.length > 0) changeTour({ cards });
  else newGame([]);
}

/** The city and tickets that were set for a game go with its moves, and an example's terms go with its hand. */
export function newGame(cards: string[]): void {
  const last = tour.problem.value;
  const isRoundExample = holds(last, FAR_CORNERS) && !last.others?.length;
  changeTour({
    cards,
    ...(hasMoved(last) && { played: undefined, start: undefined, tickets: undefined }),
    ...(isRoundExample && { roundTrip: false }),
  });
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
  await validate("tour", { ...tour.problem.value, played: [], board: source } satisfies TourProblem);
  const { board, shelved } = tour.problem.value;
  batch(() => {
    tour.reframe();
    changeTour({ ...tableOf({ cards: [] }), board: source, shelved: board ? shelved : tableOf(tour.problem.value) });
  });
}

export function backToUkraine(): void {
  batch(() => {
    tour.reframe();
    changeTour({
      ...tableOf(tour.problem.value.shelved ?? { cards: EXAMPLE_HAND }),
      board: undefined,
      shelved: undefined,
    });
  });
}
