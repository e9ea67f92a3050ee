// Buttons of every kind.
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { words } from "../../i18n/index.ts";
import { notice } from "../../state/notices.ts";
import { Icon, type IconName } from "../Icon.tsx";

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** `icon` shows the icon alone; `tool` does so on a narrow screen. */
  kind?: "primary" | "icon" | "icon primary" | "tool" | "link";
  pressed?: boolean;
  disabled?: boolean;
  /** A double tap presses it once, since a second press would do something else. */
  once?: boolean;
  /** Without this the button submits its form. */
  onClick?(): void;
}

export function Button({ label, icon, kind, pressed, disabled, once, onClick }: ButtonProps): JSX.Element {
  const isIconOnly = kind?.startsWith("icon");
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${kind?.replace("icon", "square") ?? ""}`}
      title={isIconOnly ? label : undefined}
      aria-pressed={pressed}
      disabled={disabled}
      data-once={once}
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
