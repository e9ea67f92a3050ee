// Labelled fields, and the form that reads them.
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

/** A control under its label, and any small buttons `beside` that. */
export function Field({
  label,
  beside,
  children,
}: {
  label: string;
  beside?: ComponentChildren;
  children(id: string): ComponentChildren;
}): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {beside && <div class="beside">{beside}</div>}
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

interface AmountProps {
  label: string;
  value: number | undefined;
  least: number;
  most?: number;
  step?: "any";
  /** An empty field gives nothing. */
  onChange(value: number | undefined): void;
}

/** A number that takes effect once it is entered, if it is within its limits. */
export function Amount({ label, value, least, most = 1_000_000, step, onChange }: AmountProps): JSX.Element {
  function change({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    if (field.reportValidity()) onChange(field.value ? field.valueAsNumber : undefined);
  }
  return (
    <Field label={label}>
      {(id) => <input id={id} type="number" min={least} max={most} step={step} value={value ?? ""} onChange={change} />}
    </Field>
  );
}
