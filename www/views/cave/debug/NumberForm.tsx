import type { JSX } from "preact";
import { Button } from "../../../ui/controls/buttons.tsx";
import { Field, Form } from "../../../ui/controls/fields.tsx";
import { words } from "./words/index.ts";

interface Props {
  label: string;
  value: number | undefined;
  /** An empty field gives nothing. */
  onNumber(number: number | undefined): void;
}

export function NumberForm({ label, value, onNumber }: Props): JSX.Element {
  return (
    <Form onSubmit={(field) => onNumber(field("number") ? Number(field("number")) : undefined)}>
      <Field label={label}>
        {(id) => (
          <input key={value} id={id} name="number" type="number" step="any" defaultValue={String(value ?? "")} />
        )}
      </Field>
      <Button label={words.value.compare} />
    </Form>
  );
}
