// Live counts, and what a comparison shows.
import type { JSX } from "preact";
import type { CaveScene, SearchFacts, State } from "../../engine/protocol.ts";
import { words as debugWords } from "../../ui/debug/words.ts";
import { PaneCaptions } from "../../ui/PaneCaptions.tsx";
import { Key } from "../../ui/Stage.tsx";
import { facts as debugFacts, shownLog } from "./debug/state.ts";
import { words as logWords } from "./debug/words/index.ts";
import { JumpKeys } from "./JumpKeys.tsx";
import { words as ruleWords } from "./rules/words.ts";
import { cave } from "./state.ts";
import { words } from "./words/index.ts";

const searches = (): SearchFacts<State>[] => cave.shown.value?.facts.searches ?? [];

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

function Counts(): JSX.Element {
  const t = words.value.legend;
  const all = searches();
  const only = all.length === 1 ? all[0] : undefined;
  return (
    <>
      <Key mark="settled" label={t.settled} value={only?.settled} />
      <Key mark="frontier" label={t.frontier} value={only?.frontier} />
      <Key
        mark="current"
        label={t.distance}
        value={all[cave.pane.value] && (all[cave.pane.value].explanation?.step.distance ?? 0)}
      />
    </>
  );
}

export function Legend(): JSX.Element {
  const [t, scene] = [words.value, cave.scene.value];
  return (
    <>
      <Counts />
      <Key mark="path" label={t.legend.path} />
      <Key mark="ends" label={t.legend.ends} />
      {scene?.rules.settings.straight && <span class="key">{ruleWords.value.axes}</span>}
      {scene?.cheapestCells !== undefined && (
        <Key mark="cheapest" label={ruleWords.value.onCheapest} value={scene.cheapestCells} />
      )}
      <JumpKeys />
      {shownLog.value?.fault && (
        <Key mark="wrong" label={logWords.value.legend[debugFacts.value?.showsCosts ? "wrongCost" : "wrong"]} />
      )}
      {scene?.runs.map(
        ({ algorithm, dearerCost }) =>
          dearerCost !== undefined && (
            <p class="remark" data-testid="dearer">
              {t.cave.dearer(t.algorithms[algorithm], dearerCost, scene.cost ?? 0)}
            </p>
          ),
      )}
      {scene?.runs.length === 2 && !shownLog.value && (
        <p class="remark" data-testid="comparison">
          {comparison(scene)}
        </p>
      )}
    </>
  );
}

export function Captions(): JSX.Element {
  const [t, runs] = [words.value, cave.scene.value?.runs ?? []];
  const captions = searches()
    .slice(0, runs.length)
    .map(({ settled, frontier }, pane): [string, string] =>
      runs[pane].isLog
        ? [debugWords.value.yours, ""]
        : [t.algorithms[runs[pane].algorithm], t.cave.paneCounts(settled, frontier)],
    );
  return <PaneCaptions captions={captions} />;
}
