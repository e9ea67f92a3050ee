// The cards in hand, and the ways to choose them other than the map.
import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Failure } from "../../engine/protocol.ts";
import { cssColor } from "../../state/palette.ts";
import { Button } from "../../ui/controls/buttons.tsx";
import { Section } from "../../ui/controls/containers.tsx";
import { Field, Form, Select } from "../../ui/controls/fields.tsx";
import { Refusal } from "../../ui/controls/status.tsx";
import { UndoButtons } from "../../ui/controls/UndoButtons.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { SavedGame } from "./Players.tsx";
import { regionColors } from "./regions.ts";
import {
  askForCards,
  board,
  cards,
  changeTour,
  cityName,
  dealHand,
  lastScene,
  newGame,
  toggleCard,
  tour,
  withLocalNames,
} from "./state.ts";
import { words } from "./words/index.ts";

/** The shapes that the map gives each region; see `SHAPES` in src/paint/node_link/cities.rs. */
const SHAPES = [
  "M1 6a5 5 0 1010 0A5 5 0 101 6",
  "M1.5 1.5h9v9h-9",
  "M6 1l5.5 9.5H.5",
  "M6 0l6 6-6 6-6-6",
  "M6 11L.5 1.5h11",
  "M6 .5l5.5 4-2 6.5h-7l-2-6.5",
  "M11 6l-9.5 5.5V.5",
];

/** A region with more cities than this is a drop-down list. */
const MOST_CHIPS = 12;

/** A second tap within this time and distance of the first is part of a double tap. */
const DOUBLE_TAP = { ms: 500, pixels: 24 };

function RegionMark({ region }: { region: number | undefined }): JSX.Element {
  const color = region === undefined ? "var(--faint)" : cssColor(regionColors(board.value?.regions ?? [])[region]);
  return (
    <svg class="region-mark" viewBox="-1 -1 14 14" aria-hidden="true">
      <path d={`${SHAPES[(region ?? 0) % SHAPES.length]}z`} fill={color} />
    </svg>
  );
}

function CardList(): JSX.Element {
  const t = words.value.tour;
  const failure = useSignal<Failure | undefined>(undefined);
  useSignalEffect(() => {
    tour.problem.value;
    failure.value = undefined;
  });
  const box = useRef<HTMLTextAreaElement>(null);
  async function take(list: string): Promise<void> {
    try {
      const found = await askForCards({ findCards: list });
      // One city joins the hand, and a list replaces it.
      if (found.length > 1) newGame(found);
      else if (found.length === 1) changeTour({ cards: [...new Set([...tour.problem.value.cards, ...found])] });
      // What has been typed meanwhile stays.
      if (box.current?.value.startsWith(list)) box.current.value = box.current.value.slice(list.length);
    } catch (thrown) {
      failure.value = thrown as Failure;
    }
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    (event.currentTarget as HTMLTextAreaElement).form?.requestSubmit();
  }
  function onInput(event: Event): void {
    failure.value = undefined;
    if ((event as InputEvent).inputType === "insertFromPaste") take((event.currentTarget as HTMLTextAreaElement).value);
  }
  return (
    <>
      <Form onSubmit={(field) => take(field("list"))}>
        <Field label={t.list}>
          {(id) => (
            <textarea
              id={id}
              class="list"
              name="list"
              rows={1}
              ref={box}
              autocapitalize="words"
              enterkeyhint="done"
              spellcheck={false}
              placeholder={t.listHint}
              onKeyDown={onKeyDown}
              onInput={onInput}
            />
          )}
        </Field>
        <Button label={t.setHand} />
      </Form>
      <Refusal failure={withLocalNames(failure.value)} />
    </>
  );
}

function Cards(): JSX.Element {
  const [t, left] = [words.value, lastScene.value?.standing?.cardsLeft];
  const lastDrop = useRef<MouseEvent | undefined>(undefined);
  function drop(event: MouseEvent, city: number): void {
    const [chip, last] = [event.currentTarget as HTMLElement, lastDrop.current];
    // The next chip slides under the finger. A click from the keyboard has no `detail`.
    const isNear = last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP.pixels;
    if (event.detail > 0 && isNear && event.timeStamp - last.timeStamp < DOUBLE_TAP.ms) return;
    lastDrop.current = event;
    const heir = chip.nextElementSibling ?? chip.previousElementSibling ?? chip.parentElement;
    (heir as HTMLElement).focus({ preventScroll: true });
    toggleCard(city);
  }
  const visited = new Set(
    lastScene.value?.standing?.played.length ? cards.value.filter((city) => !left?.includes(city)) : [],
  );
  return (
    <fieldset class="chips hand" data-testid="hand" aria-label={t.tour.hand} tabIndex={-1}>
      {cards.value.map((city) => (
        <button
          key={city}
          type="button"
          class={`chip ${visited.has(city) ? "visited" : ""}`}
          aria-label={t.tour.drop(visited.has(city) ? t.game.visited(cityName(city)) : cityName(city))}
          onClick={(event) => drop(event, city)}
        >
          {visited.has(city) ? <Icon name="check" /> : <RegionMark region={board.value?.cities[city]?.region} />}
          <span>{cityName(city)}</span>
          <Icon name="close" />
        </button>
      ))}
    </fieldset>
  );
}

export function Hand(): JSX.Element {
  const t = words.value.tour;
  return (
    <div class="block stack">
      <div class="heading-row">
        <h2>{t.hand}</h2>
        <UndoButtons view={tour} />
      </div>
      <Cards />
      <CardList />
      <div class="row">
        {!!board.value?.handCount && <Button icon="dice" label={t.deal} onClick={dealHand} />}
        <Button label={words.value.common.clear} onClick={() => newGame([])} />
      </div>
      <SavedGame />
    </div>
  );
}

function Region({ region, cities }: { region: number | undefined; cities: number[] }): JSX.Element {
  const t = words.value.tour;
  const key = region === undefined ? undefined : board.value?.regions[region];
  const name = key === undefined ? t.otherCities : Object.hasOwn(t.regions, key) ? t.regions[key] : key;
  const options = (): [string, string][] => [
    ["", "…"],
    ...cities.map((city): [string, string] => [String(city), cityName(city)]),
  ];
  return (
    <fieldset class="chips">
      <legend>
        <RegionMark region={region} /> {name}
      </legend>
      {cities.length > MOST_CHIPS ? (
        <Select bare label={name} value="" options={options()} onChange={(city) => toggleCard(Number(city))} />
      ) : (
        cities.map((city) => (
          <button
            key={city}
            type="button"
            class="chip"
            aria-pressed={cards.value.includes(city)}
            onClick={() => toggleCard(city)}
          >
            {cityName(city)}
          </button>
        ))
      )}
    </fieldset>
  );
}

export function ByRegion(): JSX.Element {
  const regions = new Map<number | undefined, number[]>();
  for (const [city, { region }] of board.value?.cities.entries() ?? []) {
    regions.set(region, [...(regions.get(region) ?? []), city]);
  }
  return (
    <Section title={words.value.tour.byRegion}>
      {[...regions].map(([region, cities]) => (
        <Region key={region} region={region} cities={cities} />
      ))}
    </Section>
  );
}
