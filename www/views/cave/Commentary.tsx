// What is said of the picture: its headline, live counts, and what a comparison shows.
import type { JSX } from "preact";
import type { CaveScene, SearchFacts, State } from "../../engine/protocol.ts";
import type { Commentary } from "../../ui/commentary.ts";
import { failureText } from "../../ui/controls/status.tsx";
import { words as debugWords } from "../../ui/debug/words.ts";
import { sentence } from "./CaveExplain.tsx";
import { facts as debugFacts, shownLog } from "./debug/state.ts";
import { words as logWords } from "./debug/words/index.ts";
import { words as ruleWords } from "./rules/words.ts";
import { cave } from "./state.ts";
import { words } from "./words/index.ts";

const searches = (): SearchFacts<State>[] => cave.shown.value?.facts.searches ?? [];
const hasLog = ({ runs }: CaveScene): boolean => runs.some((run) => run.isLog);

function comparison({ runs, obstacle }: CaveScene): string {
  const t = words.value;
  const [fewer, more] = runs.toSorted((one, other) => one.length - other.length);
  const [name, saving] = [t.algorithms[fewer.algorithm], 1 - fewer.length / more.length];
  const slight = saving === 0 ? t.cave.savesNothing : t.cave.savesFew(name, more.length - fewer.length);
  const reason =
    obstacle?.kind === "weak-estimate"
      ? t.cave.weakEstimate(obstacle.least, obstacle.mean)
      : obstacle && t.cave.wideFronts;
  return [saving < 0.01 ? slight : t.cave.saves(name, saving), reason].join(" ").trim();
}

/** Each has an id, and its text. */
function remarks(): [string, string][] {
  const [t, scene] = [words.value, cave.scene.value];
  if (!scene) return [];
  const { standIn, runs, cost = 0 } = scene;
  const found: [string, string][] = standIn ? [["stand-in", `${t.cave.standIn} ${failureText(standIn)}`]] : [];
  for (const { algorithm, dearerCost } of runs)
    if (dearerCost !== undefined) found.push(["dearer", t.cave.dearer(t.algorithms[algorithm], dearerCost, cost)]);
  if (runs.length === 2 && !hasLog(scene)) found.push(["comparison", comparison(scene)]);
  return found;
}

export function Remarks(): JSX.Element {
  return (
    <>
      {remarks().map(([id, text]) => (
        <p key={text} class="remark" role={id === "stand-in" ? "status" : undefined} data-testid={id}>
          {text}
        </p>
      ))}
    </>
  );
}

export const commentary: Commentary = {
  sentence,
  conclusions: () => remarks().map(([, text]) => text),

  headline() {
    const [{ cave: t, algorithms }, scene] = [words.value, cave.scene.value];
    if (!scene) return undefined;
    const names = scene.runs.map((run) => algorithms[run.algorithm]);
    return [
      hasLog(scene) ? t.besideLog : t.headline(names, scene.rules.puzzle === "chiton"),
      "preset" in cave.problem.value.input.source ? t.advice : t.adviceOwn,
    ];
  },

  panes() {
    const [t, runs] = [words.value, cave.scene.value?.runs ?? []];
    return searches()
      .slice(0, runs.length)
      .map(({ settled, frontier }, pane) =>
        runs[pane].isLog
          ? [debugWords.value.yours, ""]
          : [t.algorithms[runs[pane].algorithm], t.cave.paneCounts(settled, frontier)],
      );
  },

  keys() {
    const [t, scene, all] = [words.value, cave.scene.value, searches()];
    const [only, described] = [all.length === 1 ? all[0] : undefined, all[cave.pane.value]];
    const wrong = logWords.value.legend[debugFacts.value?.showsCosts ? "wrongCost" : "wrong"];
    return [
      { mark: "settled", label: t.legend.settled, value: only?.settled },
      { mark: "frontier", label: t.legend.frontier, value: only?.frontier },
      { mark: "current", label: t.legend.distance, value: described && (described.explanation?.step.distance ?? 0) },
      { mark: "path", label: t.legend.path },
      { mark: "ends", label: t.legend.ends },
      scene?.rules.settings.straight && { label: ruleWords.value.axes },
      scene?.cheapestCells !== undefined && {
        mark: "cheapest",
        label: ruleWords.value.onCheapest,
        value: scene.cheapestCells,
      },
      scene?.runs.some((run) => run.algorithm === "jps") && { mark: "swept", label: t.cave.swept },
      shownLog.value?.fault && { mark: "wrong", label: wrong },
    ];
  },
};
