// The shared explanation panels, looking at a board.
import type { JSX } from "preact";
import type { Candidate, Stop } from "../../engine/protocol.ts";
import { Announcer } from "../../ui/Announcer.tsx";
import { Button } from "../../ui/controls/buttons.tsx";
import { Inspector } from "../../ui/explain/Inspector.tsx";
import { type Lens, narration } from "../../ui/explain/lens.ts";
import { ExplainPanel, Narration, SearchDetails } from "../../ui/explain/SearchPanel.tsx";
import { caption, tourFacts } from "./Commentary.tsx";
import { cards, cityName, toggleCard, tour } from "./state.ts";
import { words } from "./words/index.ts";

function tourLens(): Lens<Stop> | undefined {
  const { search } = tourFacts();
  if (!search) return undefined;
  return {
    view: tour,
    facts: search,
    name: ({ city, tickets }) => words.value.tour.stop(cityName(city), tickets),
    point: (stop) => (tour.hovered.value = stop?.city),
    select: (stop) => (tour.selected.value = stop.city),
  };
}

/** What is happening outside the searches, a paragraph at a time. */
function paragraphs(): string[] {
  const [t, { moment }] = [words.value, tourFacts()];
  const route = (label: string, candidate: Candidate | undefined): string =>
    `${label}: ${candidate ? `${candidate.cities.map(cityName).join(" → ")} = ${t.n(candidate.cost)}` : t.tour.impossible}`;
  return moment?.phase === "order"
    ? [caption(), route(t.legend.candidate, moment.candidate), route(t.legend.best, moment.best)]
    : [caption()];
}

export function TourExplain(): JSX.Element {
  const [t, lens, city] = [words.value, tourLens(), tour.selected.value];
  const note =
    city === undefined
      ? t.explain.pick
      : lens?.facts.inspections.length
        ? undefined
        : `${cityName(city)} · ${lens ? t.explain.never : t.tour.inspectHint}`;
  return (
    <ExplainPanel step={tour.shown.value?.step ?? 0}>
      {lens ? (
        <Narration lens={lens} />
      ) : (
        <div class="narration stack" data-testid="narration">
          {paragraphs().map((text) => (
            <p>{text}</p>
          ))}
        </div>
      )}
      <Inspector lens={lens} note={note}>
        {city !== undefined && (
          <Button
            label={cards.value.includes(city) ? t.tour.drop(cityName(city)) : t.tour.add}
            onClick={() => toggleCard(city)}
          />
        )}
      </Inspector>
      {lens && <SearchDetails lens={lens} />}
    </ExplainPanel>
  );
}

export function TourAnnouncer(): JSX.Element {
  const [isPaused, city] = [tour.playback.direction.value === 0, tour.selected.value];
  const lens = isPaused ? tourLens() : undefined;
  return (
    <>
      <Announcer name="narration" text={lens ? narration(lens) : isPaused ? paragraphs().join(" ") : undefined} />
      <Announcer name="selection" text={city === undefined ? undefined : cityName(city)} />
    </>
  );
}
