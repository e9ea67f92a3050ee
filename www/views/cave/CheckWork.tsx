// Checks a pasted path or table of distances, and goes to the first fault.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { ask } from "../../engine/client.ts";
import { type CaveProblem, type Check, type Failure, otherPart, type Part, type Point } from "../../engine/protocol.ts";
import { words } from "../../i18n/index.ts";
import { cave, pane, showPart } from "../../state/cave.ts";
import { repaints } from "../../state/stage.ts";
import { Button } from "../../ui/controls/buttons.tsx";
import { Section } from "../../ui/controls/containers.tsx";
import { Field, Form } from "../../ui/controls/fields.tsx";
import { Refusal } from "../../ui/controls/status.tsx";
import { cellName } from "./format.ts";
import { inspect } from "./tool.ts";

/** Close enough to read the distances around a fault. */
const READING_SCALE = 48;

const report = signal<{ problem: CaveProblem; check?: Omit<Check, "path">; failure?: Failure } | undefined>(undefined);

async function checkWork(work: string, mayChangePart = true): Promise<void> {
  const [problem, scene] = [cave.problem.value, cave.scene.value];
  const rival = mayChangePart && scene && !scene.answers[1].refusal ? otherPart(scene.part) : undefined;
  try {
    const check = await ask((engine) => engine.check(work, rival));
    if (!check) {
      await showPart(rival as Part);
      return await checkWork(work, false);
    }
    const step = check.ruling.kind === "right" ? undefined : await ask((engine) => engine.stepOf(pane.value, check.at));
    report.value = { problem, check };
    repaints.value++;
    cave.playback.seek(step ?? cave.playback.length.value);
    if (check.ruling.kind !== "right") inspect(check.at, READING_SCALE);
  } catch (failure) {
    report.value = { problem, failure: failure as Failure };
  }
}

function verdict({ ruling, reading, at }: Omit<Check, "path">): string {
  const { n, check: t } = words.value;
  // Where the user's own order may differ from the page's (x, y), it is spelt out.
  const name = ({ x, y }: Point): string =>
    reading === "row-column" || reading === "distances" ? t.cell(y, x) : cellName({ x, y });
  const distance = (value: number | undefined): string => (value === undefined ? t.unreached : n(value));
  switch (ruling.kind) {
    case "right":
      return reading === "distances" ? t.rightTable : t.rightPath;
    case "illegal-move":
      return t.illegal(ruling.number, name(at), name(ruling));
    case "detour":
      return t.detour(ruling.number, name(at), ruling.cost);
    case "stops-short":
      return t.short(name(at));
    case "wrong-distance":
      return t.wrong(name(at), distance(ruling.found), distance(ruling.expected));
  }
}

export function CheckWork(): JSX.Element {
  const t = words.value.check;
  const { check, failure } = report.value?.problem === cave.problem.value ? report.value : {};
  return (
    <Section title={t.name}>
      <Form class="stack" onSubmit={(field) => checkWork(field("work"))}>
        <Field label={t.label}>
          {(id) => <textarea id={id} name="work" rows={3} spellcheck={false} placeholder={t.placeholder} required />}
        </Field>
        <div class="row">
          <Button kind="primary" label={t.run} disabled={!cave.scene.value} />
        </div>
      </Form>
      <Refusal failure={failure} />
      <div role="status" data-testid="verdict">
        {check && (
          <div class={`finding ${check.ruling.kind === "right" ? "good" : ""}`}>
            <p>{verdict(check)}</p>
            <p class="note">{t.readings[check.reading]}</p>
          </div>
        )}
      </div>
    </Section>
  );
}
