// Where the estimates come from, and what is wrong with them.
import type { JSX } from "preact";
import { exact } from "./numbers.ts";
import { graph } from "./state.ts";
import { words } from "./words/index.ts";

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
