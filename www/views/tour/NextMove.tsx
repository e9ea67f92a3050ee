// The next move and the button that makes it: all that a player needs between turns.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Move } from "../../engine/protocol.ts";
import { language } from "../../state/settings.ts";
import { Button } from "../../ui/controls/buttons.tsx";
import { Select } from "../../ui/controls/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { correctWay, detour, goToCity, isUnderWay, makeNextMove, takeBack } from "./moves.ts";
import { Seats } from "./Players.tsx";
import { legStyle } from "./regions.ts";
import { board, changeTour, cityName, isChoosing, lastScene, ridesOf, tour } from "./state.ts";
import { words } from "./words/index.ts";

function describeWay(way: Move[]): string {
  const t = words.value.game;
  return t.way(
    ridesOf(way),
    way.slice(1).map(({ from }) => cityName(from)),
  );
}

/** How the player is taken to have reached the city that they tapped, and how else they may have. */
function Detour(): JSX.Element | null {
  const [t, { ways, taken } = { ways: [], taken: [] }] = [words.value.game, detour.value];
  const box = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [ways]);
  if (ways.length < 2 && taken.length < 2) return null;
  return (
    <fieldset class="chips ways" data-testid="ways" ref={box}>
      <legend>{t.assumed(cityName(taken[taken.length - 1].to))}</legend>
      {ways.map((way) => (
        <button type="button" class="chip" aria-pressed={way === taken} onClick={() => correctWay(way)}>
          {describeWay(way)}
        </button>
      ))}
    </fieldset>
  );
}

function Neighbours(): JSX.Element {
  const go = (city: number): void => goToCity(board.value?.cities[city].name ?? "");
  return (
    <fieldset class="chips neighbours" aria-label={words.value.game.neighbours}>
      {lastScene.value?.standing?.neighbours.map((city) => (
        <button key={city} type="button" class="chip" onClick={() => go(city)}>
          {cityName(city)}
        </button>
      ))}
      <Button kind="link" label={words.value.common.cancel} onClick={() => (isChoosing.value = false)} />
    </fieldset>
  );
}

/** For a player who comes to the page in the middle of a game. */
function OwnCity(): JSX.Element {
  const [t, { compare }] = [words.value.tour, new Intl.Collator(language.value)];
  const cities = (board.value?.cities ?? [])
    .map(({ name }, city): [string, string] => [name, cityName(city)])
    .sort((one, other) => compare(one[1], other[1]));
  return (
    <div class="in-line">
      <Select
        label={t.start}
        value={tour.problem.value.start ?? ""}
        options={[["", t.anywhere], ...cities]}
        onChange={(chosen) => changeTour({ start: chosen || undefined })}
      />
    </div>
  );
}

function Headline(): JSX.Element | null {
  const [{ game: t, tour: trip, n }, { solution, standing, refusal } = {}] = [words.value, lastScene.value];
  const [next, last] = [solution?.trip.moves[0], standing?.played.at(-1)];
  const lines = (icon: JSX.Element | false, first: string, second: string): JSX.Element => (
    <>
      {icon}
      <p>
        <b>{first}</b> <small>{second}</small>
      </p>
    </>
  );
  if (!lastScene.value) return null;
  if (isChoosing.value)
    return lines(false, t.where(cityName(last?.to ?? next?.from ?? tour.problem.value.start ?? "")), t.whereHint);
  if (next && solution) {
    const icon = (
      <span class="leg" style={legStyle(solution.legs[0])}>
        <Icon name={next.by} />
      </span>
    );
    const number = t.nextMove((standing?.played.length ?? 0) + 1);
    return lines(icon, `${cityName(next.from)} → ${cityName(next.to)}`, `${number}: ${t.modes[next.by](next.steps)}`);
  }
  if (refusal) return lines(false, t.stuck, last ? t.stuckHint : "");
  if (!last || !standing) return lines(false, solution ? t.oneCard : t.noCards, trip.noCards);
  const total = `${n(last.total)} ${trip.units[tour.problem.value.objective](last.total)}`;
  const icon = (
    <span class="leg done">
      <Icon name="check" />
    </span>
  );
  return lines(icon, t.finished, t.summary(standing.played.length, total));
}

export function NextMove(): JSX.Element {
  const [t, scene] = [words.value.game, lastScene.value];
  const hasNext = !!scene?.solution?.trip.moves.length;
  const canMove = hasNext || (!!scene?.refusal && !!scene.standing?.neighbours.length);
  const [headline, hadFocus] = [useRef<HTMLDivElement>(null), useRef(false)];
  // A button may take itself away, as the last move's does.
  hadFocus.current = !!headline.current?.parentElement?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus.current && document.activeElement?.matches("body, :disabled"))
      headline.current?.focus({ preventScroll: true });
  });
  return (
    <div class="block stack turn">
      <Seats />
      <div class="next-move" data-testid="next-move" role="status" tabIndex={-1} ref={headline}>
        <Headline />
      </div>
      {isChoosing.value && <Neighbours />}
      {(canMove || isUnderWay.value) && !isChoosing.value && (
        <div class="actions">
          <Button
            kind={canMove ? "icon" : undefined}
            once
            icon="undo"
            label={t.takeBack}
            disabled={!isUnderWay.value}
            onClick={takeBack}
          />
          {canMove && <Button label={t.elsewhere} onClick={() => (isChoosing.value = true)} />}
          {hasNext && (
            <button type="button" class="button primary" data-once data-testid="move-done" onClick={makeNextMove}>
              <Icon name="check" />
              {t.done}
            </button>
          )}
        </div>
      )}
      <Detour />
      {!isUnderWay.value && <OwnCity />}
    </div>
  );
}
