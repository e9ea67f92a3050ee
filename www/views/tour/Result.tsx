// The best total, and a chart of what each ticket is worth.
import type { JSX } from "preact";
import type { Trip } from "../../engine/protocol.ts";
import { Announcer } from "../../ui/Announcer.tsx";
import { Refusal } from "../../ui/controls/status.tsx";
import { changeTour, cityName, tour } from "./state.ts";
import { words } from "./words/index.ts";

const ridesOf = (trip: Trip): number => trip.moves.filter((move) => move.by === "train").length;

function TicketChart({ costs, held }: { costs: (number | undefined)[]; held: number }): JSX.Element {
  const t = words.value;
  const highest = Math.max(1, ...costs.map((cost) => cost ?? 0));
  const brief = (cost: number | undefined): string => (cost === undefined ? "—" : t.n(Number(cost.toFixed(1))));
  return (
    <fieldset class={`worth ${highest >= 1000 ? "unlabelled" : ""}`}>
      <legend>{t.tour.worth}</legend>
      {costs.map((cost, tickets) => (
        <button
          type="button"
          aria-pressed={tickets === held}
          title={t.tour.bar(tickets, brief(cost))}
          onClick={() => changeTour({ tickets })}
        >
          <b>{brief(cost)}</b>
          <i style={{ "--share": (cost ?? 0) / highest }} />
          <span aria-hidden="true">{tickets}</span>
          <span class="unseen">{t.tickets(tickets)}</span>
        </button>
      ))}
    </fieldset>
  );
}

export function Result(): JSX.Element {
  const [t, scene, { objective, tickets, cards, start }] = [words.value.tour, tour.scene.value, tour.problem.value];
  const [solution, held] = [scene?.solution, tickets ?? scene?.board.tickets ?? 0];
  const digits = solution ? String(Number(solution.trip.cost.toFixed(2))) : "";
  const unit = solution ? t.units[objective](solution.trip.cost) : "—";
  const shortcut = solution?.shortcut;
  return (
    <section class="result" aria-label={t.result}>
      <div class="total">
        <div>
          <h2>{t.result}</h2>
          <p class="figure">
            <span data-testid="tour-cost">{digits}</span> <span class="instead">{unit}</span>
          </p>
          <p class="note">{solution ? t.spent(ridesOf(solution.trip), held) : cards.length === 0 && t.noCards}</p>
        </div>
        {solution && <TicketChart costs={solution.byTickets} held={held} />}
        {start && <p class="note">{t.setOff(cityName(start))}</p>}
      </div>
      {shortcut && (
        <p class="finding" data-testid="shortcut">
          {t.shortcut(shortcut.cost, t.units[objective](shortcut.cost), ridesOf(shortcut))}{" "}
          {ridesOf(shortcut) > held && t.overspends(held)}
        </p>
      )}
      <Refusal failure={scene?.refusal ?? tour.failure.value} />
      {solution?.shortcutFails && (
        <p class="finding" data-testid="shortcut">
          {t.shortcutFails}
        </p>
      )}
      {!!scene?.board.unused.length && (
        <p class="note" data-testid="unused">
          {t.unused(scene.board.unused)}
        </p>
      )}
      <Announcer name="result" text={solution ? `${t.result}: ${digits} ${unit}.` : ""} />
    </section>
  );
}
