import type { JSX } from "preact";
import { language } from "../../state/settings.ts";
import { Section } from "../../ui/controls/containers.tsx";
import { Checkbox, Select } from "../../ui/controls/fields.tsx";
import { board, changeTour, cityName, tour } from "./state.ts";
import { words } from "./words/index.ts";

const TICKETS = Array.from({ length: 9 }, (_, tickets): [string, string] => [String(tickets), String(tickets)]);

export function Terms(): JSX.Element {
  const [t, { tickets, start, objective, roundTrip, preselect }] = [words.value.tour, tour.problem.value];
  const { compare } = new Intl.Collator(language.value);
  const cities = (board.value?.cities ?? [])
    .map(({ name }, city): [string, string] => [name, cityName(city)])
    .sort((one, other) => compare(one[1], other[1]));
  return (
    <Section title={t.terms}>
      <div class="row">
        <Select
          label={t.ticketsLabel}
          value={String(tickets ?? board.value?.tickets)}
          options={TICKETS}
          onChange={(chosen) => changeTour({ tickets: Number(chosen) })}
        />
        <Select
          label={t.objective}
          value={objective}
          options={t.objectives}
          onChange={(chosen) => changeTour({ objective: chosen })}
        />
      </div>
      <Select
        label={t.start}
        value={start ?? ""}
        options={[["", t.anywhere], ...cities]}
        onChange={(chosen) => changeTour({ start: chosen || undefined })}
      />
      <Checkbox label={t.roundTrip} checked={roundTrip} onChange={(checked) => changeTour({ roundTrip: checked })} />
      <Checkbox label={t.preselect} checked={preselect} onChange={(checked) => changeTour({ preselect: checked })} />
    </Section>
  );
}
