// The shared explanation panels, looking at a graph.

import type { JSX } from "preact";
import { Announcer } from "../../ui/Announcer.tsx";
import { Inspector } from "../../ui/explain/Inspector.tsx";
import { type Lens, narration, oneLine } from "../../ui/explain/lens.ts";
import { ExplainPanel, Narration, SearchDetails } from "../../ui/explain/SearchPanel.tsx";
import { brief, exact } from "./numbers.ts";
import { facts, graph } from "./state.ts";
import { inspect } from "./tool.ts";
import { words } from "./words/index.ts";

export function graphLens(): Lens<string> | undefined {
  const search = facts.value?.searches[graph.pane.value];
  const point = (node: string | undefined): unknown => (graph.hovered.value = node);
  return search && { view: graph, facts: search, name: (node) => node, number: brief, exact, point, select: inspect };
}

/** What a line of a program's log does, if that is what is on show. */
function logSentence(lens: Lens<string> | undefined): string | undefined {
  const [t, line, step] = [words.value.log, facts.value?.logLine, lens?.facts.explanation?.step];
  if (!graph.scene.value?.log) return undefined;
  if (!line || !step) return t.before;
  const taken = t.line(line.line, step.place, exact(step.distance));
  return line.isWrong ? `${taken} ${t.truth(line.expected === undefined ? undefined : exact(line.expected))}` : taken;
}

export function sentence(): string {
  const lens = graphLens();
  return logSentence(lens) ?? oneLine(lens);
}

export function GraphExplain(): JSX.Element {
  const lens = graphLens();
  const line = logSentence(lens);
  return (
    <ExplainPanel step={lens?.facts.settled ?? 0}>
      {line ? (
        <p class="narration" data-testid="narration">
          {line}
        </p>
      ) : (
        lens && <Narration lens={lens} />
      )}
      <Inspector lens={lens} note={lens?.facts.inspections.length ? undefined : words.value.explain.pick} />
      {lens && !line && <SearchDetails lens={lens} />}
    </ExplainPanel>
  );
}

export function GraphAnnouncer(): JSX.Element {
  const [t, lens] = [words.value, graph.playback.direction.value === 0 ? graphLens() : undefined];
  const [node] = lens?.facts.inspections ?? [];
  const state = node?.distance === undefined ? t.explain.states.unseen : `${t.legend.distance} ${exact(node.distance)}`;
  return (
    <>
      <Announcer name="narration" text={lens && (logSentence(lens) ?? narration(lens))} />
      <Announcer name="selection" text={node && `${node.place}. ${state}.`} />
    </>
  );
}
