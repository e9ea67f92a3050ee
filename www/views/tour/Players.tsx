// Several players at one screen, and the way back to a game that a link has displaced.
import type { JSX } from "preact";
import { Button } from "../../ui/controls/buttons.tsx";
import { Section } from "../../ui/controls/containers.tsx";
import { Field } from "../../ui/controls/fields.tsx";
import { type Player, playersOf, seated, seatOf } from "./problem.ts";
import { isSameGame, saved } from "./saving.ts";
import { changeTour, resumeGame, tour } from "./state.ts";
import { words } from "./words/index.ts";

const MOST_PLAYERS = 8;
const LONGEST_NAME = 16;

const nameOf = ({ name }: Player, seat: number): string => name || words.value.game.player(seat + 1);

export function Seats(): JSX.Element | null {
  const [players, current] = [playersOf(tour.problem.value), seatOf(tour.problem.value)];
  if (players.length < 2) return null;
  return (
    <fieldset class="seats" aria-label={words.value.game.players}>
      {players.map((player, seat) => (
        <button
          type="button"
          class="chip"
          aria-label={nameOf(player, seat)}
          aria-pressed={seat === current}
          onClick={() => seat !== current && changeTour(seated(players, seat))}
        >
          <span>{players.length > 3 ? player.name || seat + 1 : nameOf(player, seat)}</span>
        </button>
      ))}
    </fieldset>
  );
}

/** Offered while a link's game, or another tab's, stands in place of the saved one. */
export function SavedGame(): JSX.Element | null {
  const game = saved.value?.game;
  if (!game || isSameGame(game, tour.problem.value)) return null;
  return <Button kind="link" label={words.value.game.resume} onClick={() => resumeGame(game)} />;
}

export function Players(): JSX.Element {
  const [t, problem, earlier] = [words.value.game, tour.problem.value, saved.value?.earlier];
  const [players, seat] = [playersOf(problem), seatOf(problem)];
  function add(): void {
    changeTour(seated([...players, { cards: [] }], players.length));
    document.querySelector(".turn")?.scrollIntoView({ block: "end" });
  }
  const remove = (): void => changeTour(seated(players.toSpliced(seat, 1), Math.max(0, seat - 1)));
  return (
    <Section title={t.players}>
      <div class="row">
        <Button once icon="plus" label={t.addPlayer} disabled={players.length >= MOST_PLAYERS} onClick={add} />
        {players.length > 1 && <Button once label={words.value.tour.drop(nameOf(problem, seat))} onClick={remove} />}
      </div>
      {players.length > 1 && (
        <Field label={t.name}>
          {(id) => (
            <input
              key={seat}
              id={id}
              maxLength={LONGEST_NAME}
              placeholder={t.player(seat + 1)}
              value={problem.name ?? ""}
              onInput={(event) => changeTour({ name: event.currentTarget.value || undefined }, `name of ${seat}`)}
            />
          )}
        </Field>
      )}
      <p class="note">{t.kept}</p>
      {earlier && <Button once kind="link" label={t.earlier} onClick={() => resumeGame(earlier)} />}
    </Section>
  );
}
