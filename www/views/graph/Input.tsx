// Where a graph comes from: the text box or a file.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { NetworkScene } from "../../engine/protocol.ts";
import { textSource } from "../../state/files.ts";
import { openFiles } from "../../state/opening.ts";
import { Button, FileButton } from "../../ui/controls/buttons.tsx";
import { Field, Select } from "../../ui/controls/fields.tsx";
import { PassedOver } from "../../ui/controls/PassedOver.tsx";
import { Question } from "../../ui/controls/Question.tsx";
import { LargeInputLinks, OpenAsOther, SourceBox, selectPlace } from "../../ui/controls/SourceBox.tsx";
import { Refusal } from "../../ui/controls/status.tsx";
import { UndoButtons } from "../../ui/controls/UndoButtons.tsx";
import { causeOf, graph, type Problem, revise, take } from "./state.ts";
import { words } from "./words/index.ts";

/** A line or less mends a graph, unless it is a whole one in brackets. Anything else is a graph. */
function isFragment(pasted: string, { value, selectionStart, selectionEnd }: HTMLTextAreaElement): boolean {
  const selected = value.slice(selectionStart, selectionEnd).trim();
  const isOwn = !!selected || !graph.problem.value.input.preset;
  return isOwn && selected !== value.trim() && !/[\n\r{<[]/.test(pasted.trim());
}

const reread = (how: Partial<Problem["input"]>): void =>
  graph.commit({ input: { ...graph.problem.value.input, ...how } }, "play");

/** Each attribute that may hold the weights, and then none, as a value with its label. */
const weightsAmong = (names: string[]): [string, string][] => [
  ...names.map((name): [string, string] => [name, name]),
  ["", words.value.graph.unweighted],
];

function Reading({ scene }: { scene: NetworkScene }): JSX.Element {
  const [t, { directed, source }] = [words.value, graph.problem.value.input];
  return (
    <p class="note" data-testid="reading">
      {t.graph.readAs(scene.nodeCount, scene.edgeCount, source?.name)}
      {scene.needsDirection && (
        <>
          {" "}
          {t.graph.taken[Number(directed)]}{" "}
          <Button
            once
            kind="link"
            label={t.graph.turn[Number(directed)]}
            onClick={() => reread({ directed: !directed })}
          />
        </>
      )}
      {scene.format === "dimacs" && !scene.hasCoordinates && ` ${t.graph.wantsCoordinates}`}
      <PassedOver parts={scene.passedOver.map(({ kind, text }) => [t.graph.omissions[kind], text])} />
    </p>
  );
}

export function Input(): JSX.Element {
  const [{ graph: t, common }, { source }] = [words.value, graph.problem.value.input];
  const [scene, failure, box] = [graph.scene.value, graph.failure.value, useRef<HTMLTextAreaElement>(null)];
  const isLarge = source?.kind !== "text" && failure?.kind !== "missing-file";
  const cause = causeOf(failure);
  const other = source && <OpenAsOther view={graph} source={source} own="graph" />;
  return (
    <div class="block stack graph-input">
      <Field label={t.input} beside={<UndoButtons view={graph} />}>
        {(id) => (
          <SourceBox
            {...{ id, box, isFragment }}
            view={graph}
            text={isLarge ? undefined : source?.kind === "text" ? source.text : ""}
            placeholder={isLarge ? common.large(source?.name) : t.placeholder}
            onReplace={(text) => take(textSource(text))}
            onType={revise}
          />
        )}
      </Field>
      {cause?.code === "ambiguous-direction" ? (
        <Question
          text={t.whichWay}
          answers={t.ways.map((label, way): [string, boolean] => [label, way === 1])}
          onAnswer={(directed) => reread({ directed })}
        />
      ) : cause?.code === "ambiguous-weight" ? (
        <Question
          text={t.whichWeight}
          answers={weightsAmong(cause.names).map(([weight, label]) => [label, weight])}
          onAnswer={(weight: string) => reread({ weight })}
        />
      ) : (
        <Refusal failure={failure} onPlace={(line, column) => selectPlace(box.current, line, column)}>
          {cause?.code === "grid-text" && other}
        </Refusal>
      )}
      {scene && <Reading scene={scene} />}
      {scene && scene.weightChoices.length > 0 && (
        <Select
          label={t.weights}
          value={scene.weightName ?? ""}
          options={weightsAmong([...new Set([...scene.weightChoices, scene.weightName ?? ""])].filter(Boolean))}
          onChange={(weight) => reread({ weight })}
        />
      )}
      {isLarge && <LargeInputLinks view={graph} onClear={() => take(textSource(""))} />}
      <div class="row">
        <FileButton multiple label={common.openFile} onFiles={openFiles} />
      </div>
    </div>
  );
}
