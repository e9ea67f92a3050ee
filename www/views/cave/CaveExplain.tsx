// The shared explanation panels, looking at a grid.
import type { JSX } from "preact";
import { ask } from "../../engine/client.ts";
import type { Point } from "../../engine/protocol.ts";
import { words } from "../../i18n/index.ts";
import { cave, pane } from "../../state/cave.ts";
import { moveEnd } from "../../state/editing.ts";
import { tell } from "../../state/notices.ts";
import { shown } from "../../state/stage.ts";
import { Announcer } from "../../ui/Announcer.tsx";
import { Button } from "../../ui/controls/buttons.tsx";
import { Inspector } from "../../ui/explain/Inspector.tsx";
import { type Lens, narration } from "../../ui/explain/lens.ts";
import { ExplainPanel, Narration, SearchDetails } from "../../ui/explain/SearchPanel.tsx";
import { cellName } from "./format.ts";
import { searches } from "./Legend.tsx";
import { inspect } from "./tool.ts";

function caveLens(): Lens<Point> | undefined {
  const [scene, facts] = [cave.scene.value, searches()[pane.value]];
  if (!scene || !facts) return undefined;
  const { algorithm, length } = scene.runs[pane.value];
  const hasPath = scene.answers[scene.part - 1].cost !== undefined;
  const ending = facts.explanation?.reachedGoal ? "goal" : hasPath ? "met" : "exhausted";
  return {
    facts,
    algorithm,
    playback: cave.playback,
    offset: 0,
    ending: facts.settled === length ? ending : undefined,
    name: cellName,
    point: (cell) => (cave.hovered.value = cell),
    select: inspect,
    stepsToDistance: (distance) => ask((engine) => engine.stepOf(pane.value, distance)).catch(tell),
  };
}

const selectedCost = (): number | undefined =>
  shown.value?.facts.view === "cave" ? shown.value.facts.selectedCost : undefined;

export function CaveExplain(): JSX.Element {
  const [t, lens, cell, cost] = [words.value, caveLens(), cave.selected.value, selectedCost()];
  const note = !cell ? t.explain.pick : cost === undefined ? `${cellName(cell)} · ${t.explain.wall}` : undefined;
  return (
    <ExplainPanel step={lens?.facts.settled ?? 0}>
      {lens && <Narration lens={lens} />}
      <Inspector lens={lens} cost={cost} note={note}>
        {cell && !note && (
          <div class="row">
            <Button label={t.edit.startHere} onClick={() => moveEnd("start")(cell)} />
            <Button label={t.edit.goalHere} onClick={() => moveEnd("goal")(cell)} />
          </div>
        )}
      </Inspector>
      {lens && <SearchDetails lens={lens} />}
    </ExplainPanel>
  );
}

export function CaveAnnouncer(): JSX.Element {
  const [t, cell] = [words.value, cave.selected.value];
  const lens = cave.playback.direction.value === 0 ? caveLens() : undefined;
  const [cost, distance] = lens ? [selectedCost(), lens.facts.inspections[0]?.distance] : [];
  const figures =
    cost === undefined
      ? t.explain.wall
      : `${t.explain.cost} ${t.n(cost)}. ${distance === undefined ? t.explain.states.unseen : `${t.legend.distance} ${t.n(distance)}`}.`;
  return (
    <>
      <Announcer name="narration" text={lens && narration(lens)} />
      <Announcer name="selection" text={lens && cell && `${cellName(cell)}. ${figures}`} />
    </>
  );
}
