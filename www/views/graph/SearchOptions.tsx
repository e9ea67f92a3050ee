// The choice of algorithms and ends, and what is known of the estimates.

import type { JSX } from "preact";
import type { Algorithm } from "../../engine/protocol.ts";
import { Section } from "../../ui/controls/containers.tsx";
import { Field, Select } from "../../ui/controls/fields.tsx";
import { exact } from "./numbers.ts";
import { ask, graph, isPractising, type Problem } from "./state.ts";
import { words } from "./words/index.ts";

const rerun = (changes: Partial<Problem>): void =>
  graph.commit({ ...changes, log: undefined }, isPractising.value ? 0 : "play");

/** With `bare` the lists have no labels, and fit a toolbar. */
export function SearchChoices({ bare }: { bare?: boolean }): JSX.Element {
  const [t, { algorithm, versus }, scene] = [words.value, graph.problem.value, graph.scene.value];
  const fits = ([id]: [string, string]): boolean => id !== "jps" && !(isPractising.value && id === "bidirectional");
  const options = Object.entries(t.algorithms).filter(fits) as [Algorithm, string][];
  return (
    <>
      <Select
        {...{ bare, options }}
        label={t.graph.algorithm}
        value={algorithm ?? (scene?.hasNegativeEdge ? "bellman-ford" : "dijkstra")}
        onChange={(chosen) => rerun({ algorithm: chosen })}
      />
      {!isPractising.value && (
        <Select<Algorithm | "none">
          bare={bare}
          label={t.graph.versus}
          value={versus ?? "none"}
          options={[["none", t.graph.alone], ...options]}
          onChange={(chosen) => rerun({ versus: chosen === "none" ? undefined : chosen })}
        />
      )}
    </>
  );
}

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

export function Estimates(): JSX.Element | null {
  const [t, { estimates, faults } = {}] = [words.value.estimates, graph.scene.value];
  if (!estimates) return null;
  const [{ tooHigh = [], inconsistent = [] } = {}, count = 0] = faults ?? [];
  return (
    <div class="block estimates" data-testid="estimates">
      <div class={count > 0 ? "finding stack" : "note"}>
        {count === 0 && t.sources[estimates]}
        {tooHigh.map(({ node, estimate, distance }) => (
          <p>{t.tooHigh(node, exact(estimate), exact(distance))}</p>
        ))}
        {inconsistent.map(({ from, to, weight, estimates: [before, after] }) => (
          <p>{t.inconsistent(from, to, exact(before), exact(after), exact(weight))}</p>
        ))}
        {words.value.explain.more(count - tooHigh.length - inconsistent.length)}
      </div>
    </div>
  );
}

export function SearchOptions(): JSX.Element {
  const [t, { algorithm, versus, weight }] = [words.value.graph, graph.problem.value];
  function weigh({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    if (field.reportValidity()) rerun({ weight: field.value ? field.valueAsNumber : undefined });
  }
  return (
    <Section title={t.search}>
      <div class="pairs">
        <SearchChoices />
        <EndField end="start" />
        <EndField end="goal" />
        {[algorithm, versus].includes("astar") && (
          <Field label={t.weight}>
            {(id) => <input id={id} type="number" min={0} max={1000} step="any" value={weight ?? 1} onChange={weigh} />}
          </Field>
        )}
      </div>
    </Section>
  );
}
