// The small pieces that every panel is built from.
import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { cancel, progress } from "../engine/client.ts";
import type { Failure, Job } from "../engine/protocol.ts";
import { words } from "../i18n/index.ts";
import { notice } from "../state/notices.ts";
import { Icon, type IconName } from "./Icon.tsx";

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** `icon` shows the icon alone; `tool` does so on a narrow screen. */
  kind?: "primary" | "icon" | "icon primary" | "tool" | "link";
  pressed?: boolean;
  disabled?: boolean;
  /** Without this the button submits its form. */
  onClick?(): void;
}

export function Button({ label, icon, kind, pressed, disabled, onClick }: ButtonProps): JSX.Element {
  const isIconOnly = kind?.startsWith("icon");
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${kind?.replace("icon", "square") ?? ""}`}
      title={isIconOnly ? label : undefined}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      <span class={isIconOnly ? "unseen" : "caption"}>{label}</span>
    </button>
  );
}

export function Toggle({ label, icon, state }: { label: string; icon: IconName; state: Signal<boolean> }): JSX.Element {
  return (
    <Button kind="tool" label={label} icon={icon} pressed={state.value} onClick={() => (state.value = !state.value)} />
  );
}

export function CopyButton({
  label,
  text,
  labelled,
}: {
  label: string;
  text: string | undefined;
  labelled?: boolean;
}): JSX.Element {
  const copied = useSignal(false);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text ?? "");
      copied.value = true;
      setTimeout(() => (copied.value = false), 1500);
    } catch {
      notice.value = "no-clipboard";
    }
  }
  return (
    <Button
      kind={labelled ? undefined : "icon"}
      icon={copied.value ? "check" : "copy"}
      label={copied.value ? words.value.common.copied : label}
      disabled={!text}
      onClick={copy}
    />
  );
}

export function FileButton({
  label,
  multiple,
  onFiles,
}: {
  label: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}): JSX.Element {
  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    onFiles([...(input.files ?? [])]);
    // The same file may be chosen again after it has been mended.
    input.value = "";
  }
  return (
    <label class="button file">
      <Icon name="file" />
      {label}
      <input type="file" multiple={multiple} onChange={choose} />
    </label>
  );
}

/** A control under its label. */
export function Field({ label, children }: { label: string; children(id: string): ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

interface SelectProps<Value extends string> {
  label: string;
  value: Value;
  options: Record<Value, string> | [Value, string][];
  /** Leaves the label to screen readers. */
  bare?: boolean;
  onChange(value: Value): void;
}

export function Select<Value extends string>({
  label,
  value,
  options,
  bare,
  onChange,
}: SelectProps<Value>): JSX.Element {
  const entries = Array.isArray(options) ? options : Object.entries<string>(options);
  const select = (id?: string): JSX.Element => (
    <select
      id={id}
      aria-label={bare ? label : undefined}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value as Value)}
    >
      {entries.map(([key, text]) => (
        <option key={key} value={key} hidden={key === "" && bare}>
          {text}
        </option>
      ))}
    </select>
  );
  return bare ? select() : <Field label={label}>{select}</Field>;
}

export function Checkbox({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}): JSX.Element {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

/** A form whose fields are read by name when it is submitted. */
export function Form({
  class: className = "row",
  onSubmit,
  children,
}: {
  class?: string;
  onSubmit(field: (name: string) => string): void;
  children: ComponentChildren;
}): JSX.Element {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    onSubmit((name) => String(data.get(name)));
  }
  return (
    <form class={className} onSubmit={submit}>
      {children}
    </form>
  );
}

/** A part of a panel that opens when it is wanted. */
export function Section({
  title,
  open,
  children,
}: {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <details class="section" open={open}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** Why an input was refused. Other failures are told at the top of the page. */
export function Refusal({ failure }: { failure: Failure | undefined }): JSX.Element | null {
  return failure?.kind === "input" ? (
    <p class="alert" role="alert">
      {words.value.refusal(failure)}
    </p>
  ) : null;
}

export function Progress({ label, share, onCancel }: { label: string; share: number; onCancel(): void }): JSX.Element {
  return (
    <div class="progress">
      <label>
        {label}
        <progress value={share} />
      </label>
      <Button label={words.value.common.cancel} onClick={onCancel} />
    </div>
  );
}

export function JobProgress({ job }: { job: Job }): JSX.Element | null {
  const share = progress.value[job];
  // A job reports only once it has run for a while, so quick ones never show.
  return share ? <Progress label={words.value.jobs[job]} share={share} onCancel={() => cancel(job)} /> : null;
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
    <dialog ref={dialog} aria-label={title} onClose={onClose} {...{ closedby: "any" }}>
      <div class="heading">
        <h2>{title}</h2>
        <Button kind="icon" icon="close" label={words.value.common.close} onClick={() => dialog.current?.close()} />
      </div>
      <div class="stack">{children}</div>
    </dialog>
  );
}
