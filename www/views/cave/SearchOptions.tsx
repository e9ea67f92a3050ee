import type { JSX } from "preact";
import type { Algorithm } from "../../engine/protocol.ts";
import { words } from "../../i18n/index.ts";
import { cave } from "../../state/cave.ts";
import { Checkbox, Section, Select } from "../../ui/controls.tsx";

export function SearchOptions(): JSX.Element {
  const [t, { algorithms, moves, countStart }] = [words.value, cave.problem.value];
  const [first, second] = algorithms;
  const run = (one: Algorithm, other: Algorithm | "" | undefined): void =>
    cave.change({ algorithms: other ? [one, other] : [one] }, "play");
  return (
    <Section title={t.cave.search}>
      <div class="row">
        <Select
          label={t.cave.algorithm}
          value={first}
          options={t.algorithms}
          onChange={(chosen) => run(chosen, second)}
        />
        <Select<Algorithm | "">
          label={t.cave.versus}
          value={second ?? ""}
          options={{ "": t.common.none, ...t.algorithms }}
          onChange={(chosen) => run(first, chosen)}
        />
      </div>
      <Select
        label={t.cave.moves}
        value={moves ?? cave.scene.value?.moves ?? "four"}
        options={t.cave.moveKinds}
        onChange={(chosen) => cave.change({ moves: chosen }, "play")}
      />
      <Checkbox
        label={t.cave.countStart}
        checked={countStart}
        onChange={(checked) => cave.change({ countStart: checked }, cave.playback.step.value)}
      />
    </Section>
  );
}
