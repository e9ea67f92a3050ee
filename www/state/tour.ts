// The tour view's problem: a board, a hand and the terms of the trip.
import { batch, computed, signal } from "@preact/signals";
import { ask } from "../engine/client.ts";
import type { BoardFacts, Failure, TourProblem, TourScene } from "../engine/protocol.ts";
import { FIT } from "./camera.ts";
import { tell } from "./notices.ts";
import { EXAMPLE_HAND } from "./presets.ts";
import { language } from "./settings.ts";
import { View } from "./view.ts";

/** The phases differ a hundredfold in steps, so each is given a fixed share of the track. */
const PHASE_SHARES = [0.5, 0.27, 0.23];

export const tour = new View<TourProblem, TourScene, number>(
  "tour",
  { cards: EXAMPLE_HAND, roundTrip: false, objective: "steps", preselect: false },
  "end",
  (id, problem) => ask((engine) => engine.openTour(id, problem)),
  (scene) => scene.solution?.phases.map((length, phase) => ({ length, share: PHASE_SHARES[phase] })) ?? [],
);

export const showTrains = signal(false);

/** The board last shown. It stays while a slow hand is solved, so that the controls do too. */
export const board = signal<BoardFacts | undefined>(undefined);
tour.scene.subscribe((scene) => {
  if (scene) board.value = scene.board;
});

const indexes = computed(() => new Map(board.value?.cities.map((city, index) => [city.name, index])));

export const cards = computed(() => tour.problem.value.cards.flatMap((name) => indexes.value.get(name) ?? []));

export const startCity = computed(() => indexes.value.get(tour.problem.value.start ?? ""));

/** A city's name in the page's language, from its index or its `name`. */
export function cityName(city: number | string): string {
  const found = board.value?.cities[typeof city === "number" ? city : (indexes.value.get(city) ?? -1)];
  return (language.value === "uk" && found?.localName) || (found?.name ?? "");
}

export function changeTour(changes: Partial<TourProblem>): void {
  tour.change(changes, "end");
}

export function toggleCard(city: number): void {
  const [hand, name] = [tour.problem.value.cards, board.value?.cities[city].name ?? ""];
  changeTour({ cards: hand.includes(name) ? hand.filter((card) => card !== name) : [...hand, name] });
}

export async function dealHand(): Promise<void> {
  const seed = Math.floor(Math.random() * 2 ** 32);
  const dealt = await ask((engine) => engine.deal(tour.problem.value.board, seed)).catch(tell);
  // A new hand is a new game, so what was set for replanning the last one goes.
  if (dealt) changeTour({ cards: dealt, start: undefined, tickets: undefined });
}

export const boardFailure = signal<Failure | undefined>(undefined);

/** Opens a board file, or Ukraine. A faulty file leaves the present board as it is. */
export async function openBoard(file?: string): Promise<void> {
  try {
    if (file !== undefined) await ask((engine) => engine.checkBoard(file));
    batch(() => {
      boardFailure.value = undefined;
      tour.camera.value = FIT;
      tour.selected.value = undefined;
      changeTour({ board: file, cards: file === undefined ? EXAMPLE_HAND : [], start: undefined, tickets: undefined });
    });
  } catch (failure) {
    boardFailure.value = failure as Failure;
  }
}
