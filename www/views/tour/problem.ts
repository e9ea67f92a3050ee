// What the tour view saves: a board, the terms of the trip, and each player's game.
import * as v from "valibot";
import { count, label, source } from "../../state/schemas.ts";

export const EXAMPLE_HAND = ["Lviv", "Lutsk", "Cherkasy", "Vinnytsia", "Poltava", "Voznesensk", "Lozova"];

/** The hand of the example that is a round trip. */
export const FAR_CORNERS = ["Drohobych", "Kovel", "Poltava", "Balta", "Cherkasy", "Simferopol", "Donetsk"];

const play = v.object({ from: v.string(), to: v.string(), by: v.picklist(["road", "train"]) });

const Player = v.object({
  name: label,
  cards: v.array(v.string()),
  /** The tickets and the city with which the game began. */
  tickets: v.optional(count),
  start: label,
  /** The moves so far, in a list for each tap. */
  played: v.optional(v.array(v.array(play))),
});

/** The player on show, the others in order, and the place of the first among the rest. */
const Table = v.object({ ...Player.entries, others: v.optional(v.array(Player)), seat: v.optional(count) });

export const Problem = v.object({
  board: v.optional(source),
  ...Table.entries,
  /** The game on the built-in board, while another is open. */
  shelved: v.optional(Table),
  roundTrip: v.boolean(),
  objective: v.picklist(["steps", "turns"]),
  preselect: v.boolean(),
});

export type Player = v.InferOutput<typeof Player>;
export type Table = v.InferOutput<typeof Table>;
export type Problem = v.InferOutput<typeof Problem>;

// Each of these names every field, so that as a change it leaves nothing of what was there.
const playerOf = ({ name, cards, tickets, start, played }: Player): Player => ({
  name,
  cards,
  tickets,
  start,
  played,
});
export const tableOf = (table: Table): Table => ({ ...playerOf(table), others: table.others, seat: table.seat });

export const seatOf = ({ seat = 0, others = [] }: Table): number => Math.min(seat, others.length);
export const playersOf = (table: Table): Player[] => (table.others ?? []).toSpliced(seatOf(table), 0, playerOf(table));

/** The table with the player in `seat` on show. */
export const seated = (players: Player[], seat: number): Table => ({
  ...playerOf(players[seat]),
  others: players.toSpliced(seat, 1),
  seat,
});

export const cityOf = ({ played, start }: Player): string | undefined => played?.flat().at(-1)?.to ?? start;

export const hasMoved = ({ played }: Player): boolean => !!played?.length;

export const holds = ({ cards }: Player, hand: string[]): boolean => String(cards) === String(hand);
