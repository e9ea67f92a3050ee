import type { JSX } from "preact";
import type { Cue } from "../../state/playback.ts";
import { Section } from "../../ui/controls/containers.tsx";
import { Checkbox, Field, Select } from "../../ui/controls/fields.tsx";
import { CheapestChoice } from "./rules/Rules.tsx";
import { cave, GRID_ALGORITHMS } from "./state.ts";
import { words } from "./words/index.ts";

type Algorithm = (typeof GRID_ALGORITHMS)[number];

/** With `bare` the lists have no labels, and fit a toolbar. */
export function SearchChoices({ bare }: { bare?: boolean }): JSX.Element {
  const [t, { algorithms, moves }] = [words.value, cave.problem.value];
  const [first, second] = algorithms;
  const names = GRID_ALGORITHMS.map((algorithm): [Algorithm, string] => [algorithm, t.algorithms[algorithm]]);
  const cue = (): Cue => (cave.playback.direction.value === 0 && bare ? 1 : "play");
  const run = (one: Algorithm, other: Algorithm | "none" = "none"): void =>
    cave.change({ algorithms: other === "none" ? [one] : [one, other] }, cue());
  return (
    <>
      <Select
        bare={bare}
        label={t.cave.algorithm}
        value={first}
        options={names}
        onChange={(chosen) => run(chosen, second)}
      />
      <Select<Algorithm | "none">
        bare={bare}
        label={t.cave.versus}
        value={second ?? "none"}
        options={[["none", t.cave.alone], ...names]}
        onChange={(chosen) => run(first, chosen)}
      />
      <Select
        bare={bare}
        label={t.cave.moves}
        value={moves ?? cave.scene.value?.moves ?? "four"}
        options={t.cave.moveKinds}
        onChange={(chosen) => cave.change({ moves: chosen }, cue())}
      />
    </>
  );
}

function Weight(): JSX.Element {
  function onInput({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    if (field.value && field.validity.valid) cave.change({ weight: field.valueAsNumber }, "end");
  }
  const weight = cave.problem.value.weight ?? 1;
  return (
    <Field label={words.value.cave.weight}>
      {(id) => <input id={id} type="number" min={0} max={1000} step="any" value={weight} onChange={onInput} />}
    </Field>
  );
}

export function SearchOptions(): JSX.Element {
  const t = words.value.cave;
  return (
    <Section title={t.search}>
      <div class="choices">
        <SearchChoices />
        {cave.problem.value.algorithms.includes("astar") && <Weight />}
      </div>
      <Checkbox
        label={t.countStart}
        checked={cave.problem.value.countStart}
        onChange={(checked) => cave.change({ countStart: checked }, "stay")}
      />
      <CheapestChoice />
    </Section>
  );
}
