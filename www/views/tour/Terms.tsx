import type { JSX } from "preact";
import { Section } from "../../ui/controls/containers.tsx";
import { Checkbox, Select } from "../../ui/controls/fields.tsx";
import { changeTour, holdTickets, MOST_TICKETS, ticketsHeld, ticketsSpent, tour } from "./state.ts";
import { words } from "./words/index.ts";

const TICKETS = Array.from({ length: MOST_TICKETS + 1 }, (_, tickets): [string, string] => [
  String(tickets),
  String(tickets),
]);

export function Terms(): JSX.Element {
  const [t, { objective, roundTrip, preselect }] = [words.value.tour, tour.problem.value];
  return (
    <Section title={t.terms}>
      <div class="row">
        <Select
          label={t.ticketsLabel}
          value={String(ticketsHeld.value)}
          options={TICKETS.slice(0, TICKETS.length - ticketsSpent.value)}
          onChange={(chosen) => holdTickets(Number(chosen))}
        />
        <Select
          label={t.objective}
          value={objective}
          options={t.objectives}
          onChange={(chosen) => changeTour({ objective: chosen })}
        />
      </div>
      <Checkbox label={t.roundTrip} checked={roundTrip} onChange={(checked) => changeTour({ roundTrip: checked })} />
      <Checkbox label={t.preselect} checked={preselect} onChange={(checked) => changeTour({ preselect: checked })} />
    </Section>
  );
}
