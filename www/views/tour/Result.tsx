// The best total, and a chart of what each ticket is worth.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Announcer } from "../../ui/Announcer.tsx";
import { Refusal } from "../../ui/controls/status.tsx";
import { useHeightVariable } from "../../ui/scrolling.ts";
import { isUnderWay } from "./moves.ts";
import { holdTickets, MOST_TICKETS, ridesOf, ticketsHeld, ticketsSpent, tour, withLocalNames } from "./state.ts";
import { words } from "./words/index.ts";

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
          disabled={tickets + ticketsSpent.value > MOST_TICKETS}
          onClick={() => holdTickets(tickets)}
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
  const [{ n, tour: t, game }, scene, { objective }] = [words.value, tour.scene.value, tour.problem.value];
  const [solution, held] = [scene?.solution, ticketsHeld.value];
  const digits = solution ? String(Number(solution.trip.cost.toFixed(2))) : "";
  const figure = solution && digits.includes(".") ? n(solution.trip.cost) : digits;
  const unit = solution ? t.units[objective](solution.trip.cost) : "—";
  const [shortcut, title] = [solution?.shortcut, isUnderWay.value ? game.toGo : t.result];
  const rides = ridesOf((shortcut ?? solution?.trip)?.moves ?? []);
  const tickets = isUnderWay.value ? game.held(held) : solution && t.spent(ridesOf(solution.trip.moves), held);
  const box = useRef<HTMLElement>(null);
  useHeightVariable(box, "--result-height");
  return (
    <section class={`result ${isUnderWay.value ? "under-way" : ""}`} aria-label={t.result} ref={box}>
      <div class="total">
        <div>
          <h2>{title}</h2>
          <p class="figure">
            <span data-testid="tour-cost" hidden={figure !== digits}>
              {digits}
            </span>
            {figure !== digits && <span>{figure}</span>} <span class="instead">{unit}</span>
          </p>
          <p class="note">{tickets}</p>
        </div>
        {!!solution?.trip.moves.length && <TicketChart costs={solution.byTickets} held={held} />}
      </div>
      {shortcut && (
        <p class="finding" data-testid="shortcut">
          {t.shortcut(shortcut.cost, t.units[objective](shortcut.cost), rides)} {rides > held && t.overspends(held)}
        </p>
      )}
      <Refusal failure={withLocalNames(scene?.refusal ?? tour.failure.value)} />
      {solution?.shortcutFails && (
        <p class="finding good" data-testid="shortcut">
          {t.shortcutFails}
        </p>
      )}
      {!!scene?.board.unused.length && (
        <p class="note" data-testid="unused">
          {t.unused(scene.board.unused)}
        </p>
      )}
      <Announcer name="result" text={solution ? `${title}: ${figure} ${unit}.` : ""} />
    </section>
  );
}
