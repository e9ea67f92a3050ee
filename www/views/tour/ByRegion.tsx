// Every city of the board, under the mark of its region.
import type { JSX } from "preact";
import { cssColor } from "../../state/palette.ts";
import { Section } from "../../ui/controls/containers.tsx";
import { Select } from "../../ui/controls/fields.tsx";
import { regionColors } from "./regions.ts";
import { board, cards, cityName, toggleCard } from "./state.ts";
import { words } from "./words/index.ts";

/** The shapes that the map gives each region; see `SHAPES` in src/paint/node_link/board/cities.rs. */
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

export function RegionMark({ region }: { region: number | undefined }): JSX.Element {
  const color = region === undefined ? "var(--faint)" : cssColor(regionColors(board.value?.regions ?? [])[region]);
  return (
    <svg class="region-mark" viewBox="-1 -1 14 14" aria-hidden="true">
      <path d={`${SHAPES[(region ?? 0) % SHAPES.length]}z`} fill={color} />
    </svg>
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
