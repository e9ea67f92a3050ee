// Where a grid comes from: the text box or a file.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { CaveRequest } from "../../engine/protocol.ts";
import { textSource } from "../../state/files.ts";
import { tell } from "../../state/notices.ts";
import { openFiles } from "../../state/opening.ts";
import { Button, FileButton } from "../../ui/controls/buttons.tsx";
import { Field } from "../../ui/controls/fields.tsx";
import { PassedOver } from "../../ui/controls/PassedOver.tsx";
import { Question } from "../../ui/controls/Question.tsx";
import { LargeInputLinks, OpenAsOther, SourceBox, selectPlace } from "../../ui/controls/SourceBox.tsx";
import { Refusal } from "../../ui/controls/status.tsx";
import { UndoButtons } from "../../ui/controls/UndoButtons.tsx";
import { MisplacedLog } from "./debug/MisplacedLog.tsx";
import { brush } from "./editing.ts";
import { ImageOptions } from "./rules/ImageOptions.tsx";
import { words as ruleWords } from "./rules/words.ts";
import { cave, open, retype } from "./state.ts";
import { words } from "./words/index.ts";

/** The codes of an image that was read as one, and is faulty. */
const IMAGE_FAULTS = /greymap|pixel|too-large/;

/** The input with its edits, or nothing if it is too large to show. */
function shownText(): string | undefined {
  const [{ source, edits }, solved] = [cave.problem.value.input, cave.solved.value];
  const isUnedited = source.kind === "text" && edits.length === 0;
  if (!isUnedited && solved?.problem.input.source === source && solved.scene.input.isRewritten)
    return solved.scene.input.text;
  return source.kind === "text" ? source.text : undefined;
}

/** One cell's worth of text, or one line put in place of a part, mends a grid. Anything else is a grid. */
function isFragment(pasted: string, { value, selectionStart, selectionEnd }: HTMLTextAreaElement): boolean {
  const selected = value.slice(selectionStart, selectionEnd);
  if (!value.trim().includes("\n") || selected.trim() === value.trim() || /[\n\r\\[({]/.test(pasted.trim()))
    return false;
  const isExample = "preset" in cave.problem.value.input.source || "seed" in cave.problem.value.input.source;
  return selected ? !selected.trim().includes("\n") : !isExample && /^[\w#.]{1,7}$/.test(pasted);
}

function LostRows({ side }: { side: number }): JSX.Element {
  const t = words.value.cave;
  const split = (): unknown =>
    cave.ask<string>("square" satisfies CaveRequest).then((text) => open(textSource(text)), tell);
  return (
    <div class="finding">
      <p>{t.lostRows(side)}</p>
      <Button kind="link" label={t.fold} onClick={split} />
    </div>
  );
}

function WallQuestion({ readings }: { readings: number[][] }): JSX.Element {
  const [t, { input }] = [words.value.cave, cave.problem.value];
  return (
    <Question
      text={t.ambiguous}
      answers={readings.map((walls): [string, number[]] => [t.walls(walls), walls])}
      onAnswer={(walls) => cave.commit({ input: { ...input, walls } }, "play")}
    />
  );
}

export function Input(): JSX.Element {
  const [{ cave: t, common, passedOver }, { source }] = [words.value, cave.problem.value.input];
  const [input, failure, text] = [cave.scene.value?.input, cave.failure.value, shownText()];
  const box = useRef<HTMLTextAreaElement>(null);
  const isLarge = text === undefined && (source.kind === "file" || !!input) && failure?.kind !== "missing-file";
  return (
    <div class="block stack">
      <Field label={t.input} beside={brush.value === undefined && <UndoButtons view={cave} />}>
        {(id) => (
          <SourceBox
            {...{ id, box, isFragment }}
            view={cave}
            text={isLarge ? undefined : (text ?? "")}
            placeholder={isLarge ? common.large("name" in source ? source.name : undefined) : t.placeholder}
            onReplace={(text) => open(textSource(text))}
            onType={retype}
          />
        )}
      </Field>
      {failure?.kind === "input" && failure.cause.code === "ambiguous-walls" ? (
        <WallQuestion readings={failure.cause.readings} />
      ) : (
        <Refusal failure={failure} onPlace={(line, column) => selectPlace(box.current, line, column)}>
          {!("seed" in source) && !(failure?.kind === "input" && IMAGE_FAULTS.test(failure.cause.code)) && (
            <OpenAsOther view={cave} source={source} own="grid" />
          )}
        </Refusal>
      )}
      <p class="note" data-testid="reading">
        {input &&
          t.readAs(
            input.width,
            input.height,
            input.threshold === undefined ? t.formats[input.format] : ruleWords.value.image.format,
          )}
        <PassedOver
          parts={
            input?.passedOver.map(({ kind, line, text }) => [
              `${passedOver.kinds[kind]}, ${passedOver.line(line)}:`,
              text,
            ]) ?? []
          }
        />
      </p>
      <ImageOptions />
      {isLarge && <LargeInputLinks view={cave} onClear={() => open(textSource(""))} />}
      <MisplacedLog />
      {input?.lostSide && <LostRows side={input.lostSide} />}
      <div class="row">
        <FileButton multiple label={common.openFile} onFiles={openFiles} />
      </div>
    </div>
  );
}
