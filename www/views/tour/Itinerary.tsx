// The trip move by move. Each row goes to its step on the timeline.
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Move } from "../../engine/protocol.ts";
import { CopyButton } from "../../ui/controls/buttons.tsx";
import { Section } from "../../ui/controls/containers.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { legStyle } from "./regions.ts";
import { cityName, tour } from "./state.ts";
import { words } from "./words/index.ts";

/** A trip over a large board may have thousands of moves. The copied text has them all. */
const MOST_ROWS = 200;

export function describeMove({ from, to, by, steps, total, ticketsLeft }: Move): string {
  const t = words.value.tour;
  return t.line(cityName(from), cityName(to), t.modes[by](steps), total, ticketsLeft);
}

export function Itinerary(): JSX.Element | null {
  const [{ n, tour: t, explain }, trip, { playback }] = [words.value, tour.scene.value?.solution?.trip, tour];
  const movesLeft = useComputed(() =>
    Math.min(playback.length.value - playback.step.value, tour.scene.value?.solution?.trip.moves.length ?? 0),
  );
  if (!trip?.moves.length) return null;
  const [{ moves, cost }, legs = []] = [trip, tour.scene.value?.solution?.legs];
  const { cards, objective } = tour.problem.value;
  const city = (name: string): JSX.Element =>
    cards.includes(name) ? <b>{cityName(name)}</b> : <span>{cityName(name)}</span>;
  const text = [
    `${t.result}: ${n(cost)} ${t.units[objective](cost)}`,
    ...moves.map((move, index) => `${index + 1}. ${describeMove(move)}`),
  ].join("\n");
  return (
    <Section open title={t.itinerary}>
      <table class="itinerary" data-testid="itinerary">
        <thead>
          <tr>
            {t.columns.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {moves.slice(0, MOST_ROWS).map((move, index) => (
            <tr aria-current={movesLeft.value > 0 && index + 1 === moves.length - movesLeft.value}>
              <td>
                <button
                  type="button"
                  class="move"
                  style={legStyle(legs[index])}
                  onClick={() => playback.seek(playback.length.value - moves.length + index + 1)}
                >
                  <Icon name={move.by} />
                  <span>
                    {city(move.from)} → {city(move.to)} <small>{t.modes[move.by](move.steps)}</small>
                  </span>
                </button>
              </td>
              <td>{n(move.total)}</td>
              <td>{move.ticketsLeft}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row heading-row">
        <p class="note">{explain.more(moves.length - MOST_ROWS)}</p>
        <CopyButton labelled label={t.copyItinerary} text={text} />
      </div>
    </Section>
  );
}
