import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../ui/controls/buttons.tsx";
import { Section } from "../../ui/controls/containers.tsx";
import { Field, Form } from "../../ui/controls/fields.tsx";
import { open } from "./state.ts";
import { words } from "./words/index.ts";

/** The side of the largest square within the limit of 2^25 cells. */
const LARGEST_SIDE = 5792;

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
