// Boxes that open and close.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { words } from "../../i18n/index.ts";
import { isSlip } from "../taps.ts";
import { Button } from "./buttons.tsx";

/** A part of a panel that opens when it is wanted. Once `open` has opened it, only the user closes it. */
export function Section({
  title,
  open,
  children,
}: {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const hasOpened = useRef(false);
  hasOpened.current ||= !!open;
  return (
    <details class="section" open={hasOpened.current}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onCancel={(event) => isSlip() && event.preventDefault()}
      {...{ closedby: "any" }}
    >
      <div class="heading">
        <h2>{title}</h2>
        <Button kind="icon" icon="close" label={words.value.common.close} onClick={() => dialog.current?.close()} />
      </div>
      <div class="stack">{children}</div>
    </dialog>
  );
}
