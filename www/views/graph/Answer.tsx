// The least cost, and what stands in its way or misses it.

import type { JSX } from "preact";
import type { NetworkScene } from "../../engine/protocol.ts";
import { Announcer } from "../../ui/Announcer.tsx";
import { CopyButton } from "../../ui/controls/buttons.tsx";
import { exact, LONG_DECIMALS, plain } from "./numbers.ts";
import { graph, hidesAnswer } from "./state.ts";
import { words } from "./words/index.ts";

/** What the searches on show have found in place of the least cost. */
export function misses({ cost, runs, log }: NetworkScene): string[] {
  const { graph: t, algorithms } = words.value;
  return runs.flatMap(({ algorithm, found }) => {
    if (log || found === undefined || found === cost) return [];
    const [name, length] = [algorithms[algorithm], exact(found)];
    return cost === undefined ? t.blind(name, length) : t.dearer(name, length, exact(cost));
  });
}

function Findings({ scene }: { scene: NetworkScene }): JSX.Element {
  const [t, { route, routeEdges, hasCycle }] = [words.value, scene];
  const listed = route.length > routeEdges ? route.join(" → ") : t.graph.edges(routeEdges);
  return (
    <>
      {route.length > 0 && (
        <p class={hasCycle ? "finding" : "note"} data-testid="graph-route">
          {hasCycle ? t.graph.cycle(listed) : listed}
        </p>
      )}
      {misses(scene).map((text) => (
        <p class="finding" data-testid="dearer">
          {text}
        </p>
      ))}
    </>
  );
}

export function Answer(): JSX.Element {
  const [t, scene, isHidden] = [words.value.graph, graph.scene.value, hidesAnswer.value];
  const digits = scene?.cost === undefined || isHidden ? "" : plain(scene.cost);
  const instead = digits ? "" : !scene ? "—" : isHidden ? "?" : scene.hasCycle ? t.noLeast : words.value.search.noPath;
  const [, lead, tail] = digits.match(LONG_DECIMALS) ?? ["", digits, ""];
  const title = scene
    ? t[scene.format === "geojson" ? "shortest" : "cheapest"](scene.start.name, scene.goal.name)
    : t.answer;
  return (
    <section class="result" aria-label={t.answer}>
      <div class="answer only" style={{ "--digits": lead.length + 0.6 * tail.length }}>
        <p class="note">{title}</p>
        <p class="figure">
          <span data-testid="graph-cost">
            {lead}
            {tail && <small>{tail}</small>}
          </span>
          <span class="instead">{instead}</span>
        </p>
        <CopyButton label={t.copy} text={digits} />
      </div>
      {scene && !isHidden && <Findings scene={scene} />}
      <Announcer name="result" text={scene && `${title}: ${digits || instead}.`} />
    </section>
  );
}
