// The shared explanation panels, looking at a grid.
import type { JSX } from "preact";
import type { State } from "../../engine/protocol.ts";
import { Announcer } from "../../ui/Announcer.tsx";
import { Button } from "../../ui/controls/buttons.tsx";
import { Inspector } from "../../ui/explain/Inspector.tsx";
import { type Lens, narration, oneLine } from "../../ui/explain/lens.ts";
import { ExplainPanel, Narration, SearchDetails } from "../../ui/explain/SearchPanel.tsx";
import { logSentence } from "./debug/narration.ts";
import { moveEnd } from "./editing.ts";
import { cellName, stateName } from "./format.ts";
import { words as ruleWords } from "./rules/words.ts";
import { cave } from "./state.ts";
import { inspect } from "./tool.ts";
import { words } from "./words/index.ts";

function caveLens(): Lens<State> | undefined {
  const facts = cave.shown.value?.facts.searches[cave.pane.value];
  return facts && { view: cave, facts, name: stateName, point: (cell) => (cave.hovered.value = cell), select: inspect };
}

const selectedCost = (): number | undefined => cave.shown.value?.facts.selectedCost;

/** Among heights, what a cell has in place of a cost. */
const heightOf = (cost: number | undefined): string | undefined =>
  cost && cave.scene.value?.input.format === "heights" ? ruleWords.value.height((cost + 9).toString(36)) : undefined;

export const sentence = (): string => logSentence() ?? oneLine(caveLens());

export function CaveExplain(): JSX.Element {
  const [t, lens, cell, cost] = [words.value, caveLens(), cave.selected.value, selectedCost()];
  const ofLog = logSentence();
  const note = !cell ? t.explain.pick : cost === undefined ? `${cellName(cell)} · ${t.explain.wall}` : undefined;
  return (
    <ExplainPanel step={lens?.facts.settled ?? 0}>
      {ofLog ? (
        <p class="block" data-testid="narration">
          {ofLog}
        </p>
      ) : (
        lens && <Narration lens={lens} />
      )}
      <Inspector lens={lens} cost={heightOf(cost) ? undefined : cost} note={note}>
        {heightOf(cost) && <p class="note">{heightOf(cost)}</p>}
        {cell && !note && (
          <div class="row">
            <Button label={t.search.startHere} onClick={() => moveEnd("start")?.(cell)} />
            <Button label={t.search.goalHere} onClick={() => moveEnd("goal")?.(cell)} />
          </div>
        )}
      </Inspector>
      {lens && !ofLog && <SearchDetails lens={lens} />}
    </ExplainPanel>
  );
}

export function CaveAnnouncer(): JSX.Element {
  const [t, cell] = [words.value, cave.selected.value];
  const lens = cave.playback.direction.value === 0 ? caveLens() : undefined;
  const [cost, distance] = lens
    ? [selectedCost(), lens.facts.inspections.find((state) => state.distance !== undefined)?.distance]
    : [];
  const figures =
    cost === undefined
      ? t.explain.wall
      : `${heightOf(cost) ?? `${t.explain.cost} ${t.n(cost)}`}. ${distance === undefined ? t.explain.states.unseen : `${t.legend.distance} ${t.n(distance)}`}.`;
  return (
    <>
      <Announcer name="narration" text={lens && (logSentence() ?? narration(lens))} />
      <Announcer name="selection" text={lens && cell && `${cellName(cell)}. ${figures}`} />
    </>
  );
}
