// The text box of a view's input. Its undo is the view's, so that it brings back what a paste replaced.
import { useSignal } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { FileKind, Source } from "../../engine/protocol.ts";
import { words } from "../../i18n/index.ts";
import { LONGEST_TEXT } from "../../state/files.ts";
import { kindOf, openAs, viewFor } from "../../state/opening.ts";
import type { AnyView } from "../../state/view.ts";
import { nameOf } from "../keys.ts";
import { Button } from "./buttons.tsx";

/** Keys that follow each other within this time are undone together. */
const TYPING_MS = 1000;

interface Props {
  id: string;
  box: RefObject<HTMLTextAreaElement | null>;
  view: AnyView;
  /** Left out for an input that is too large to show. */
  text: string | undefined;
  placeholder: string;
  /** Whether a paste is a piece of the text, rather than a new input. */
  isFragment(pasted: string, box: HTMLTextAreaElement): boolean;
  onReplace(text: string): void;
  onType(text: string, gesture: unknown): void;
}

export function SourceBox({ id, box, view, text, placeholder, isFragment, onReplace, onType }: Props): JSX.Element {
  const typing = useRef({ gesture: Symbol(), at: 0, keepsText: false });

  function onPaste(event: ClipboardEvent): void {
    const [pasted, field] = [
      event.clipboardData?.getData("text/plain") ?? "",
      event.currentTarget as HTMLTextAreaElement,
    ];
    if (!pasted.trim() || (text !== undefined && isFragment(pasted, field))) return;
    event.preventDefault();
    onReplace(pasted);
    // With nothing in the box to type into, the keys are better spent on playback.
    if (pasted.length > LONGEST_TEXT) field.blur();
  }

  function onBeforeInput(event: InputEvent): void {
    const { value, selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
    typing.current.keepsText = selectionEnd - selectionStart < value.length;
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    view.travel(event.inputType === "historyUndo" ? "undo" : "redo");
  }

  function onInput({ currentTarget: field }: { currentTarget: HTMLTextAreaElement }): void {
    const { gesture, at, keepsText } = typing.current;
    typing.current = { gesture: Date.now() - at < TYPING_MS ? gesture : Symbol(), at: Date.now(), keepsText: false };
    // A stray key must not replace an input that cannot be seen.
    if (text === undefined && field.value.trim().length <= 1) field.value = "";
    else if (keepsText) onType(field.value, typing.current.gesture);
    else onReplace(field.value);
    if (field.value.length > LONGEST_TEXT) field.value = "";
  }

  function onKeyDown(event: KeyboardEvent): void {
    const direction = ({ "Ctrl Z": "undo", "Ctrl Shift Z": "redo", "Ctrl Y": "redo" } as const)[nameOf(event)];
    if (!direction || event.altKey) return;
    event.preventDefault();
    view.travel(direction);
  }

  // A text box gives its text back with plain line ends, and would lose its caret if told otherwise.
  const value = text?.replace(/\r\n?/g, "\n") ?? "";
  return (
    <textarea
      id={id}
      ref={box}
      class={`source ${text === undefined ? "short" : ""}`}
      wrap={value ? "off" : "soft"}
      spellcheck={false}
      autocomplete="off"
      autocapitalize="off"
      {...{ value, placeholder, onPaste, onBeforeInput, onInput, onKeyDown }}
    />
  );
}

/** Selects a character, whose line and column count from 1, and scrolls to it. */
export function selectPlace(box: HTMLTextAreaElement | null, line: number, column: number): void {
  if (!box) return;
  const lines = box.value.split(/[\n\u0085\u2028\u2029]/);
  const characters = [...(lines[line - 1] ?? "")];
  const skipped = column - 1 + Number(characters[0] === "\ufeff");
  const start = [...lines.slice(0, line - 1), characters.slice(0, skipped).join("")].join("\n").length;
  box.focus();
  box.setSelectionRange(start, start + (characters[skipped]?.length ?? 0));
  const widest = lines.reduce((most, { length }) => Math.max(most, length), 1);
  box.scrollTop = ((line - 0.5) / lines.length) * box.scrollHeight - box.clientHeight / 2;
  box.scrollLeft = ((column - 0.5) / widest) * box.scrollWidth - box.clientWidth / 2;
}

/** For a refused text that is another kind of file: a button that puts back the last input, and opens it as that. */
export function OpenAsOther({
  view,
  source,
  own,
}: {
  view: AnyView;
  source: Source;
  own: FileKind;
}): JSX.Element | null {
  const found = useSignal<[Source, FileKind | undefined] | undefined>(undefined);
  useEffect(() => {
    kindOf(source).then(
      (kind) => (found.value = [source, kind]),
      () => {},
    );
  }, [source, found]);
  const kind = found.value?.[0] === source ? found.value[1] : undefined;
  if (!kind || kind === own || !viewFor(kind)) return null;
  const move = (): void => {
    view.travel("undo");
    openAs(kind, source);
  };
  return <Button kind="link" label={words.value.common.openAs[kind]} onClick={move} />;
}

/** What can be done with an input that is too large for its box. */
export function LargeInputLinks({ view, onClear }: { view: AnyView; onClear(): void }): JSX.Element {
  const t = words.value.common;
  return (
    <div class="row">
      <Button kind="link" label={t.download} onClick={view.design.download} />
      <Button kind="link" label={t.clear} onClick={onClear} />
    </div>
  );
}
