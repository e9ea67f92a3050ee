// Live counts, what the discs hold, and what a comparison shows.
import type { JSX } from "preact";
import { ALGORITHMS } from "../../i18n/algorithms.ts";
import { PaneCaptions } from "../../ui/PaneCaptions.tsx";
import { Key } from "../../ui/Stage.tsx";
import { StepTable } from "./StepTable.tsx";
import { facts, graph, isPractising, showTable } from "./state.ts";
import { words } from "./words/index.ts";

/** Up to this many nodes are drawn as discs at any zoom. */
const ALWAYS_FIGURE = 40;

export function Legend(): JSX.Element {
  const [t, scene, all] = [words.value, graph.scene.value, facts.value?.searches ?? []];
  const only = all.length === 1 ? all[0] : undefined;
  const [runs, isFigure] = [scene?.runs ?? [], facts.value?.isFigure];
  const isBeaten = !isPractising.value && runs.some(({ found }) => found !== scene?.cost);
  const rival = scene?.log
    ? scene.log.fault && t.log.legend
    : scene?.hasCycle
      ? t.graph.negativeCycle
      : isBeaten && t.graph.cheaper;
  const holds = new Set(runs.map(({ algorithm }) => t.graph.holds[ALGORITHMS[algorithm].order]).filter(Boolean));
  return (
    <>
      <Key
        mark="settled"
        label={all.some(({ terms }) => terms.reopens) ? t.graph.left : t.legend.settled}
        value={only?.terms.reopens ? undefined : only?.settled}
      />
      <Key mark="frontier" label={t.legend.frontier} value={only?.frontier} />
      <Key mark="current" label={t.graph.current} />
      <Key mark="path" label={t.legend.path} />
      {rival && <Key mark="rival" label={rival} />}
      <Key mark="ends" label={t.legend.ends} />
      {/* Its height must not follow the level of detail, which follows the picture's height. */}
      {scene && (holds.size > 0 || scene.nodeCount > ALWAYS_FIGURE) && (
        <p class="remark note holds">{isFigure ? [...holds].join(" ") : t.graph.veins}</p>
      )}
      {showTable.value && scene?.isForClass && <StepTable />}
    </>
  );
}

export function Captions(): JSX.Element {
  const [t, searches] = [words.value, facts.value?.searches ?? []];
  const captions = searches.map(({ algorithm, settled }): [string, string] => [
    t.algorithms[algorithm],
    t.graph.steps(settled),
  ]);
  return <PaneCaptions captions={captions} />;
}
