// What is said of the picture: its headline, live counts, and what the discs hold.
import type { JSX } from "preact";
import { ALGORITHMS } from "../../i18n/algorithms.ts";
import type { Commentary } from "../../ui/commentary.ts";
import { words as debugWords } from "../../ui/debug/words.ts";
import { misses } from "./Answer.tsx";
import { sentence } from "./GraphExplain.tsx";
import { StepTable } from "./StepTable.tsx";
import { facts, graph, hidesAnswer, isPractising, showTable } from "./state.ts";
import { words } from "./words/index.ts";

/** Up to this many nodes are drawn as discs at any zoom. */
const ALWAYS_FIGURE = 40;

/**
 * How to read the discs or the streets. Whether there is such a line must not follow the level of detail,
 * which follows the picture's height.
 */
function reading(): string | undefined {
  const [t, scene] = [words.value.graph, graph.scene.value];
  const holds = new Set(scene?.runs.flatMap(({ algorithm }) => t.holds[ALGORITHMS[algorithm].order] ?? []));
  if (!scene || (holds.size === 0 && scene.nodeCount <= ALWAYS_FIGURE)) return undefined;
  return facts.value?.isFigure ? [...holds].join(" ") : t.veins;
}

export function Remarks(): JSX.Element {
  const line = reading();
  return (
    <>
      {line !== undefined && <p class="remark note holds">{line}</p>}
      {showTable.value && graph.scene.value?.isForClass && <StepTable />}
    </>
  );
}

function rivalLabel(): string | false | undefined {
  const [t, scene] = [words.value, graph.scene.value];
  if (scene?.log) return scene.log.fault && t.log.legend;
  if (scene?.hasCycle) return t.graph.negativeCycle;
  return !isPractising.value && scene?.runs.some(({ found }) => found !== scene.cost) && t.graph.cheaper;
}

export const commentary: Commentary = {
  sentence,
  conclusions: () => [reading() ?? "", ...(graph.scene.value && !hidesAnswer.value ? misses(graph.scene.value) : [])],

  headline() {
    const [t, scene, { preset }] = [words.value, graph.scene.value, graph.problem.value.input];
    if (!scene) return undefined;
    const names = scene.log ? [debugWords.value.yours] : scene.runs.map((run) => t.algorithms[run.algorithm]);
    const note = Object.entries(t.examples).find(([id]) => id === preset)?.[1][1];
    const advice = note ?? t.graph.advice[Number(!!scene.sites && (facts.value?.isFigure ?? scene.isForClass))];
    return [
      t.graph.headline(names, scene.start.name, scene.goal.name),
      isPractising.value || scene.log ? undefined : advice,
    ];
  },

  panes() {
    const [t, searches] = [words.value, facts.value?.searches ?? []];
    return searches.map(({ algorithm, settled }) => [t.algorithms[algorithm], t.graph.steps(settled)]);
  },

  keys() {
    const [t, all, rival] = [words.value, facts.value?.searches ?? [], rivalLabel()];
    const [only, reopens] = [all.length === 1 ? all[0] : undefined, all.some(({ terms }) => terms.reopens)];
    return [
      reopens
        ? { mark: "settled", label: t.graph.left }
        : { mark: "settled", label: t.legend.settled, value: only?.settled },
      { mark: "frontier", label: t.legend.frontier, value: only?.frontier },
      { mark: "current", label: t.graph.current },
      { mark: "path", label: t.legend.path },
      !!rival && { mark: "rival", label: rival },
      { mark: "ends", label: t.legend.ends },
    ];
  },
};
