// The one box for whatever a program printed, by typing, by paste or as a file.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Source } from "../../engine/protocol.ts";
import { words as shared } from "../../i18n/index.ts";
import { LARGEST_FILE, LONGEST_TEXT, sourceOf, textSource } from "../../state/files.ts";
import { notice } from "../../state/notices.ts";
import { Button, FileButton } from "../controls/buttons.tsx";
import { Field, Form } from "../controls/fields.tsx";
import { words } from "./words.ts";

interface Props {
  box: RefObject<HTMLTextAreaElement | null>;
  /** What is being judged. What is typed over it stays in the box until another is. */
  printout: Source | undefined;
  placeholder: string;
  onPrintout(printout: Source): void;
  /** More buttons. */
  children?: ComponentChildren;
}

export function PrintoutForm({ box, printout, placeholder, onPrintout, children }: Props): JSX.Element {
  const [t, draft] = [words.value, useSignal("")];
  // It stays at hand for the next input.
  const last = useRef(printout);
  last.current = printout ?? last.current;
  const file = last.current?.kind === "file" ? last.current : undefined;
  const judged = printout?.kind === "text" ? printout.text : printout && "";
  useEffect(() => {
    if (judged !== undefined) draft.value = judged.replace(/\r\n?/g, "\n");
  }, [judged, file, draft]);

  async function take([chosen]: File[]): Promise<void> {
    if (!chosen) return;
    if (chosen.size > LARGEST_FILE) notice.value = "large-file";
    else await sourceOf(chosen).then(onPrintout, () => (notice.value = "unreadable-file"));
  }

  // Many lines are a whole printout, wherever the caret is. So is what replaces all, or is too large for the box.
  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    const { value, selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
    const replacesAll = pasted.trim() && selectionEnd - selectionStart === value.length;
    if (!replacesAll && !pasted.trim().includes("\n") && pasted.length <= LONGEST_TEXT) return;
    event.preventDefault();
    onPrintout(textSource(pasted));
  }

  function onDrop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    take([...event.dataTransfer.files]);
  }

  // A lone number is sent by Enter, as in any field. In longer work Enter starts a line.
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey || /^[\d,.]+$/.test(draft.value))) return;
    event.preventDefault();
    box.current?.form?.requestSubmit();
  }

  return (
    <Form class="stack" onSubmit={() => onPrintout(file && !draft.value.trim() ? file : textSource(draft.value))}>
      <Field label={t.label}>
        {(id) => (
          <textarea
            {...{ id, onPaste, onDrop, onKeyDown }}
            ref={box}
            class="source short"
            wrap={draft.value ? "off" : "soft"}
            spellcheck={false}
            autocapitalize="off"
            value={draft.value}
            placeholder={file ? shared.value.common.large(file.name) : placeholder}
            onInput={(event) => (draft.value = event.currentTarget.value)}
          />
        )}
      </Field>
      <div class="row">
        <Button kind="primary" label={t.run} />
        <FileButton label={t.open} onFiles={take} />
        {children}
      </div>
    </Form>
  );
}
