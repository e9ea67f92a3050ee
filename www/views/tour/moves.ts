// Making moves. The engine says what a move is and what it spends; the page keeps the list.
import { computed, effect, signal } from "@preact/signals";
import type { Failure, Move, Play } from "../../engine/protocol.ts";
import { tell } from "../../state/notices.ts";
import { hasMoved, type Problem } from "./problem.ts";
import { changeTour, isChoosing, lastScene, tour, withLocalNames } from "./state.ts";

/** The ways to the city last tapped. The first was assumed, and the player may pick another. */
const lastWays = signal<{ ways: Move[][]; taken: Move[]; played: Problem["played"] } | undefined>(undefined);

export const detour = computed(() =>
  lastWays.value?.played === tour.problem.value.played ? lastWays.value : undefined,
);

export const isUnderWay = computed(() => hasMoved(tour.problem.value));

/** Moves have been made, and more are to come. */
export const isMidGame = computed(() => isUnderWay.value && lastScene.value?.solution?.trip.moves.length !== 0);

effect(() => {
  tour.problem.value;
  isChoosing.value = false;
});

let lastTurn: Promise<unknown> = Promise.resolve();

/** Taps may come faster than plans, so each waits for the plan that follows the one before it. */
function inTurn(act: () => Promise<void> | void): void {
  lastTurn = lastTurn
    .then(() => tour.settled())
    .then(act)
    .catch((failure: Failure) => tell(withLocalNames(failure)));
}

function record(way: Move[], earlier: Play[][] = tour.problem.value.played ?? []): void {
  changeTour({ played: [...earlier, way.map(({ from, to, by }) => ({ from, to, by }))] });
}

export function makeNextMove(): void {
  inTurn(() => {
    const next = tour.scene.value?.solution?.trip.moves[0];
    if (next) record([next]);
  });
}

export function goToCity(city: string): void {
  inTurn(async () => {
    const [problem, ways] = [tour.problem.value, await tour.ask<Move[][]>({ waysTo: city })];
    isChoosing.value = false;
    if (ways.length === 0 || problem !== tour.problem.value) return;
    record(ways[0]);
    lastWays.value = { ways, taken: ways[0], played: tour.problem.value.played };
  });
}

/** Puts another way to the same city in place of the last. */
export function correctWay(taken: Move[]): void {
  const ways = detour.value?.ways;
  if (!ways) return;
  record(taken, tour.problem.value.played?.slice(0, -1));
  lastWays.value = { ways, taken, played: tour.problem.value.played };
}

export function takeBack(): void {
  const played = tour.problem.value.played?.slice(0, -1);
  changeTour({ played: played?.length ? played : undefined });
}
