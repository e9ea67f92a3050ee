// Live counts, and what a comparison shows.
import type { JSX } from "preact";
import type { CaveScene, Point, SearchFacts } from "../../engine/protocol.ts";
import { words } from "../../i18n/index.ts";
import { cave, choosePane, pane, remember } from "../../state/cave.ts";
import { panes, shown } from "../../state/stage.ts";
import { Button } from "../../ui/controls/buttons.tsx";
import { Key } from "../../ui/Stage.tsx";
import { cellName } from "./format.ts";

/** A saving below this is worth explaining. */
const SLIGHT = 0.25;

export function searches(): SearchFacts<Point>[] {
  return shown.value?.facts.view === "cave" ? shown.value.facts.searches : [];
}

function comparison({ runs, input, answers, part, start, goal, moves }: CaveScene): string {
  const t = words.value;
  const [fewer, more] = runs.toSorted((one, other) => one.length - other.length);
  const saving = 1 - fewer.length / more.length;
  const name = t.algorithms[fewer.algorithm];
  const verdict =
    saving === 0
      ? t.cave.savesNothing
      : saving < 0.01
        ? t.cave.savesFew(name, more.length - fewer.length)
        : t.cave.saves(name, saving);
  if (saving >= SLIGHT || !runs.some((run) => run.algorithm === "dijkstra")) return verdict;

  const [across, down] = [Math.abs(goal.x - start.x), Math.abs(goal.y - start.y)];
  const span = moves === "four" ? across + down : Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
  const [least, mean] = [input.costRange[0], (answers[part - 1].cost ?? 0) / span];
  if (runs.some((run) => run.algorithm === "astar") && mean > least)
    return `${verdict} ${t.cave.weakEstimate(least, mean)}`;
  return runs.some((run) => run.algorithm === "bidirectional") ? `${verdict} ${t.cave.wideFronts}` : verdict;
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
        value={all[pane.value] && (all[pane.value].explanation?.step.distance ?? 0)}
      />
    </>
  );
}

export function Legend(): JSX.Element {
  const [t, scene, { ends }] = [words.value, cave.scene.value, cave.problem.value];
  const hasOwnEnds = ends.some(({ start, goal }) => start || goal);
  function resetEnds(): void {
    remember();
    cave.change({ ends: [{}, {}] }, "end");
  }
  return (
    <>
      <Counts />
      <Key mark="path" label={t.legend.path} />
      <Key
        mark="ends"
        label={scene && hasOwnEnds ? t.cave.ends(cellName(scene.start), cellName(scene.goal)) : t.legend.ends}
      />
      {hasOwnEnds && <Button kind="link" label={t.cave.resetEnds} onClick={resetEnds} />}
      {scene?.runs.length === 2 && (
        <p class="remark" data-testid="comparison">
          {comparison(scene)}
        </p>
      )}
    </>
  );
}

export function PaneCaptions(): JSX.Element | null {
  const [t, runs, all] = [words.value, cave.scene.value?.runs ?? [], searches()];
  if (runs.length < 2 || all.length < 2) return null;
  return (
    <>
      {panes.value.map(({ x, y, width }, index) => (
        <button
          key={x + y}
          type="button"
          class="pane-caption"
          style={{ left: `${x + width / 2}px`, top: `${y}px` }}
          aria-pressed={index === pane.value}
          onClick={() => choosePane(index)}
        >
          <b>{t.algorithms[runs[index].algorithm]}</b> {t.cave.paneCounts(all[index].settled, all[index].frontier)}
        </button>
      ))}
    </>
  );
}
