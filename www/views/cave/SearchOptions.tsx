import type { JSX } from "preact";
import type { Cue } from "../../state/playback.ts";
import { Section } from "../../ui/controls/containers.tsx";
import { Checkbox, Select } from "../../ui/controls/fields.tsx";
import { EstimateWeight, SearchChoices } from "../../ui/SearchChoices.tsx";
import { words as ruleWords } from "./rules/words.ts";
import { cave, GRID_ALGORITHMS } from "./state.ts";
import { words } from "./words/index.ts";

export function CaveChoices({ bare }: { bare?: boolean }): JSX.Element {
  const [t, { algorithms, moves, weight }] = [words.value.cave, cave.problem.value];
  const cue = (): Cue => (cave.playback.direction.value === 0 && bare ? 1 : "play");
  return (
    <SearchChoices
      bare={bare}
      offered={GRID_ALGORITHMS}
      chosen={algorithms}
      onChoose={(...chosen) => cave.change({ algorithms: chosen.filter((id) => id !== undefined) }, cue())}
    >
      <Select
        bare={bare}
        label={t.moves}
        value={moves ?? cave.scene.value?.moves ?? "four"}
        options={t.moveKinds}
        onChange={(moves) => cave.change({ moves }, cue())}
      />
      {!bare && algorithms.includes("astar") && (
        <EstimateWeight weight={weight} onChange={(weight) => cave.change({ weight }, "end")} />
      )}
    </SearchChoices>
  );
}

export function SearchOptions(): JSX.Element {
  const [t, { countStart, showsCheapest }] = [words.value.cave, cave.problem.value];
  return (
    <Section title={t.search}>
      <CaveChoices />
      <Checkbox
        label={t.countStart}
        checked={countStart}
        onChange={(countStart) => cave.change({ countStart }, "stay")}
      />
      <Checkbox
        label={ruleWords.value.cheapest}
        checked={showsCheapest ?? cave.scene.value?.cheapestCells !== undefined}
        onChange={(showsCheapest) => cave.change({ showsCheapest }, "stay")}
      />
    </Section>
  );
}
