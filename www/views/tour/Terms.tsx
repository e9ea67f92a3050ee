import type { JSX } from "preact";
import { language } from "../../state/settings.ts";
import { Section } from "../../ui/controls/containers.tsx";
import { Checkbox, Select } from "../../ui/controls/fields.tsx";
import { isUnderWay } from "./moves.ts";
import { board, changeTour, cityName, holdTickets, MOST_TICKETS, ticketsHeld, ticketsSpent, tour } from "./state.ts";
import { words } from "./words/index.ts";

const TICKETS = Array.from({ length: MOST_TICKETS + 1 }, (_, tickets): [string, string] => [
  String(tickets),
  String(tickets),
]);

export function Terms(): JSX.Element {
  const [t, { start, objective, roundTrip, preselect }] = [words.value.tour, tour.problem.value];
  const { compare } = new Intl.Collator(language.value);
  const cities = (board.value?.cities ?? [])
    .map(({ name }, city): [string, string] => [name, cityName(city)])
    .sort((one, other) => compare(one[1], other[1]));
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
      {!isUnderWay.value && (
        <Select
          label={t.start}
          value={start ?? ""}
          options={[["", t.anywhere], ...cities]}
          onChange={(chosen) => changeTour({ start: chosen || undefined })}
        />
      )}
      <Checkbox label={t.roundTrip} checked={roundTrip} onChange={(checked) => changeTour({ roundTrip: checked })} />
      <Checkbox label={t.preselect} checked={preselect} onChange={(checked) => changeTour({ preselect: checked })} />
    </Section>
  );
}
