// The game that outlives the tab. Only the user's own changes are saved, so opening a link
// overwrites nothing. A game that a link's game or a new hand displaces is kept beside it.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { embedded, ifStorable } from "../../state/settings.ts";
import { hasMoved, holds, Problem, seatOf } from "./problem.ts";

const STORAGE_KEY = "pathscope.game";
const VERSION = 1;

const Saved = v.object({ version: v.literal(VERSION), game: Problem, earlier: v.optional(Problem) });
type Saved = v.InferOutput<typeof Saved>;

const read = (): Saved | undefined =>
  ifStorable(() => v.parse(Saved, JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "")));

export const saved = signal(read());

/** The schema puts the fields in one order. */
const textOf = (problem: Problem | undefined): string | undefined =>
  JSON.stringify(v.safeParse(Problem, problem).output);

export const isSameGame = (one: Problem | undefined, other: Problem | undefined): boolean =>
  textOf(one) === textOf(other);

/** Whether a new hand has swept a player's moves away. */
const isAbandoned = (before: Problem, game: Problem): boolean =>
  hasMoved(before) && !hasMoved(game) && !holds(game, before.cards) && seatOf(before) === seatOf(game);

export function save(before: Problem, game: Problem): void {
  if (embedded.value) return;
  // Another tab may have saved since.
  const old = read();
  const follows = isSameGame(old?.game, before) && !isSameGame(old?.earlier, game) && !isAbandoned(before, game);
  const earlier = follows || isSameGame(old?.game, game) ? old?.earlier : old?.game;
  const next: Saved = { version: VERSION, game, earlier };
  ifStorable(() => {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(next));
    saved.value = next;
  });
}
