// The least cost, and what stands in its way or misses it.

import type { JSX } from "preact";
import type { NetworkScene } from "../../engine/protocol.ts";
import { Announcer } from "../../ui/Announcer.tsx";
import { CopyButton } from "../../ui/controls/buttons.tsx";
import { exact, LONG_DECIMALS, plain } from "./numbers.ts";
import { graph, isPractising } from "./state.ts";
import { words } from "./words/index.ts";

function Findings({ scene }: { scene: NetworkScene }): JSX.Element {
  const [t, { route, routeEdges, hasCycle, cost, runs, log }] = [words.value, scene];
  const listed = route.length > routeEdges ? route.join(" → ") : t.graph.edges(routeEdges);
  const missed = runs.filter(({ found }) => !log && found !== undefined && found !== cost);
  return (
    <>
      {route.length > 0 && (
        <p class={hasCycle ? "finding" : "note"} data-testid="graph-route">
          {hasCycle ? t.graph.cycle(listed) : listed}
        </p>
      )}
      {missed.map(({ algorithm, found = 0 }) => (
        <p class="finding" data-testid="dearer">
          {cost === undefined
            ? t.graph.blind(t.algorithms[algorithm], exact(found))
            : t.graph.dearer(t.algorithms[algorithm], exact(found), exact(cost))}
        </p>
      ))}
    </>
  );
}

export function Answer(): JSX.Element {
  const [t, scene, { step, length }] = [words.value.graph, graph.scene.value, graph.playback];
  const isHidden = isPractising.value && step.value < length.value;
  const digits = scene?.cost === undefined || isHidden ? "" : plain(scene.cost);
  const instead = digits ? "" : !scene ? "—" : isHidden ? "?" : scene.hasCycle ? t.noLeast : t.noPath;
  const [, lead, tail] = digits.match(LONG_DECIMALS) ?? ["", digits, ""];
  const title = scene ? t.cheapest(scene.start.name, scene.goal.name) : t.answer;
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
