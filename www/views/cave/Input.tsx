// Where a grid comes from: the text box, a file, an example or a seed.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { LONGEST_TEXT } from "../../engine/protocol.ts";
import { words } from "../../i18n/index.ts";
import { cave, open, openPreset } from "../../state/cave.ts";
import { fold } from "../../state/editing.ts";
import { exportInput } from "../../state/exporting.ts";
import { textSource } from "../../state/files.ts";
import { openFiles } from "../../state/opening.ts";
import type { PresetName } from "../../state/presets.ts";
import { Button, FileButton } from "../../ui/controls/buttons.tsx";
import { Section } from "../../ui/controls/containers.tsx";
import { Field, Form, Select } from "../../ui/controls/fields.tsx";
import { Refusal } from "../../ui/controls/status.tsx";

/** The side of the largest square within the limit of 2^25 cells. */
const LARGEST_SIDE = 5792;

function TextBox({ id }: { id: string }): JSX.Element {
  const [t, { source }] = [words.value.cave, cave.problem.value];
  const isGenerated = "seed" in source;
  const text = source.kind === "text" ? source.text : isGenerated ? cave.scene.value?.input.text : undefined;
  const isLarge = source.kind === "file" || (isGenerated && cave.scene.value && text === undefined);

  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    // Pasting into an example, or rows into the middle of a row, would make a grid of both.
    const { value, selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
    const splitsRow =
      selectionStart === selectionEnd &&
      /[^\n]$/.test(value.slice(0, selectionStart)) &&
      /^\S.*\n\S/.test(pasted.replaceAll("\r", ""));
    const isExample = isGenerated || (source.kind === "text" && source.preset);
    if (pasted.length > LONGEST_TEXT || (pasted && isExample) || splitsRow) {
      event.preventDefault();
      open(textSource(pasted));
    }
  }
  function onInput({ currentTarget: box }: { currentTarget: HTMLTextAreaElement }): void {
    open(textSource(box.value));
    if (box.value.length > LONGEST_TEXT) box.value = "";
  }
  const placeholder = isLarge ? t.large(("name" in source && source.name) || t.theInput) : t.placeholder;
  // A text box gives its text back with plain line ends, and would lose its caret if told otherwise.
  const value = text?.replace(/\r\n?/g, "\n") ?? "";
  return (
    <textarea
      id={id}
      class={`grid-text ${isLarge ? "short" : ""}`}
      wrap={value ? "off" : "soft"}
      spellcheck={false}
      autocomplete="off"
      autocapitalize="off"
      value={value}
      placeholder={placeholder}
      onPaste={onPaste}
      onInput={onInput}
    />
  );
}

export function Examples(): JSX.Element {
  const [t, { source }] = [words.value.cave, cave.problem.value];
  const preset = ("preset" in source && source.preset) || "";
  return (
    <Select<string>
      bare
      label={t.examples}
      value={preset}
      options={{ "": t.examples, ...t.presets }}
      onChange={(name) => openPreset(name as PresetName)}
    />
  );
}

/** One long row is a grid in its own right, but if its length is a square it is likelier a mishap. */
function LostRows(): JSX.Element | null {
  const [t, input] = [words.value.cave, cave.scene.value?.input];
  const side = input?.format === "digits" && input.height === 1 ? Math.sqrt(input.width) : 0;
  if (side < 10 || !Number.isInteger(side)) return null;
  return (
    <div class="finding">
      <p>{t.lostRows(side)}</p>
      <Button kind="link" label={t.fold} onClick={() => fold(side)} />
    </div>
  );
}

export function Input(): JSX.Element {
  const [t, { source }, input] = [words.value.cave, cave.problem.value, cave.scene.value?.input];
  return (
    <div class="block stack">
      <Field label={t.input}>{(id) => <TextBox id={id} />}</Field>
      <Refusal failure={cave.failure.value} />
      <p class="note" data-testid="reading">
        {input && t.readAs(input.width, input.height, t.formats[input.format])}{" "}
        {source.kind === "file" && !source.name && <Button kind="link" label={t.download} onClick={exportInput} />}
      </p>
      <LostRows />
      <div class="row">
        <FileButton multiple label={t.openFile} onFiles={openFiles} />
        <Examples />
      </div>
    </div>
  );
}

export function RandomCave(): JSX.Element {
  const t = words.value.cave;
  const seed = useRef<HTMLInputElement>(null);
  function shuffle(): void {
    if (!seed.current) return;
    seed.current.valueAsNumber = Math.floor(Math.random() * 100_000);
    seed.current.form?.requestSubmit();
  }
  return (
    <Section title={t.random}>
      <Form
        class="stack"
        onSubmit={(field) => open({ kind: "random", size: Number(field("size")), seed: Number(field("seed")) })}
      >
        <div class="row">
          <Field label={t.size}>
            {(id) => <input id={id} name="size" type="number" min={1} max={LARGEST_SIDE} defaultValue="100" required />}
          </Field>
          <Field label={t.seed}>
            {(id) => (
              <input id={id} ref={seed} name="seed" type="number" min={0} max={2 ** 32 - 1} defaultValue="1" required />
            )}
          </Field>
        </div>
        <div class="row">
          <Button kind="primary" label={t.generate} />
          <Button icon="dice" label={t.shuffle} onClick={shuffle} />
        </div>
      </Form>
    </Section>
  );
}
