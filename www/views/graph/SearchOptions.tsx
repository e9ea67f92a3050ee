// The choice of algorithms and ends.

import type { JSX } from "preact";
import { ALGORITHM_IDS } from "../../i18n/algorithms.ts";
import { Section } from "../../ui/controls/containers.tsx";
import { Field } from "../../ui/controls/fields.tsx";
import { EstimateWeight, SearchChoices } from "../../ui/SearchChoices.tsx";
import { ask, graph, isPractising, type Problem } from "./state.ts";
import { words } from "./words/index.ts";

const rerun = (changes: Partial<Problem>): void =>
  graph.commit({ ...changes, log: undefined }, isPractising.value ? 0 : "play");

function EndField({ end }: { end: "start" | "goal" }): JSX.Element {
  const name = graph.scene.value?.[end].name ?? "";
  async function move(field: HTMLInputElement): Promise<void> {
    const { node } = await ask({ kind: "find", node: field.value.trim() });
    if (node) rerun({ [end]: node.name });
    else field.value = name;
  }
  return (
    <Field label={words.value.graph[end]}>
      {(id) => <input id={id} key={name} defaultValue={name} onChange={(event) => move(event.currentTarget)} />}
    </Field>
  );
}

export function GraphChoices({ bare }: { bare?: boolean }): JSX.Element {
  const [{ algorithm, versus, weight }, isAlone] = [graph.problem.value, isPractising.value];
  return (
    <SearchChoices
      {...{ bare, isAlone }}
      offered={ALGORITHM_IDS.filter((id) => id !== "jps" && !(isAlone && id === "bidirectional"))}
      chosen={[algorithm, versus]}
      usual={graph.scene.value?.hasNegativeEdge ? "bellman-ford" : "dijkstra"}
      onChoose={(algorithm, versus) => rerun({ algorithm, versus })}
    >
      {!bare && (
        <>
          <EndField end="start" />
          <EndField end="goal" />
          {[algorithm, versus].includes("astar") && (
            <EstimateWeight weight={weight} onChange={(weight) => rerun({ weight })} />
          )}
        </>
      )}
    </SearchChoices>
  );
}

export function SearchOptions(): JSX.Element {
  return (
    <Section title={words.value.graph.search}>
      <GraphChoices />
    </Section>
  );
}
