import type { JSX } from "preact";
import type { Algorithm } from "../../engine/protocol.ts";
import type { Cue } from "../../state/playback.ts";
import { Section } from "../../ui/controls/containers.tsx";
import { Checkbox, Select } from "../../ui/controls/fields.tsx";
import { cave } from "./state.ts";
import { words } from "./words/index.ts";

/** With `bare` the lists have no labels, and fit a toolbar. */
export function SearchChoices({ bare }: { bare?: boolean }): JSX.Element {
  const [t, { algorithms, moves }] = [words.value, cave.problem.value];
  const [first, second] = algorithms;
  const cue = (): Cue => (cave.playback.direction.value === 0 && bare ? 1 : "play");
  const run = (one: Algorithm, other: Algorithm | "none" = "none"): void =>
    cave.change({ algorithms: other === "none" ? [one] : [one, other] }, cue());
  return (
    <>
      <Select
        bare={bare}
        label={t.cave.algorithm}
        value={first}
        options={t.algorithms}
        onChange={(chosen) => run(chosen, second)}
      />
      <Select<Algorithm | "none">
        bare={bare}
        label={t.cave.versus}
        value={second ?? "none"}
        options={{ none: t.cave.alone, ...t.algorithms }}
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

export function SearchOptions(): JSX.Element {
  const t = words.value.cave;
  return (
    <Section title={t.search}>
      <div class="choices">
        <SearchChoices />
      </div>
      <Checkbox
        label={t.countStart}
        checked={cave.problem.value.countStart}
        onChange={(checked) => cave.change({ countStart: checked }, "stay")}
      />
    </Section>
  );
}
