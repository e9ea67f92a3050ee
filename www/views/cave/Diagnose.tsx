// The form for a wrong answer, and what was found.
import type { JSX } from "preact";
import { words } from "../../i18n/index.ts";
import { cave } from "../../state/cave.ts";
import { diagnose, draw, isMistake, type Report, report } from "../../state/diagnosis.ts";
import { tell } from "../../state/notices.ts";
import { Button } from "../../ui/controls/buttons.tsx";
import { Section } from "../../ui/controls/containers.tsx";
import { Field, Form } from "../../ui/controls/fields.tsx";
import { JobProgress } from "../../ui/controls/status.tsx";

function Findings({ made }: { made: Report }): JSX.Element {
  const [t, answers] = [words.value, cave.scene.value?.answers];
  const isOtherPart = made.findings.length === 1 && made.findings[0].id === "other-part";
  const right = answers?.[made.part - 1].cost;
  return (
    <>
      {!answers?.[1].refusal && !isOtherPart && <p class="note">{t.diagnose.inPart(made.part)}</p>}
      {made.findings.length === 0 && (
        <p class="finding">
          {right === undefined
            ? t.diagnose.noPath
            : t.diagnose.noMatch(made.answer > right, Math.abs(made.answer - right))}
        </p>
      )}
      {made.findings.map((finding) => (
        <div key={finding.id} class={`finding ${isMistake(finding) ? "" : "good"}`}>
          <p>
            {t.finding(finding)} {finding.id === "other-part" && t.diagnose.whichPart(3 - made.part)}
          </p>
          {finding.id === made.drawn && <p class="note">{t.diagnose.drawn}</p>}
          {finding.id !== made.drawn && isMistake(finding) && (
            <Button kind="link" label={t.diagnose.draw} onClick={() => draw(made, finding.id).catch(tell)} />
          )}
        </div>
      ))}
    </>
  );
}

export function Diagnose(): JSX.Element {
  const [t, made] = [words.value.diagnose, report.value];
  return (
    <Section title={t.name}>
      <Form onSubmit={(field) => diagnose(field("answer")).catch(tell)}>
        <Field label={t.label}>{(id) => <input id={id} name="answer" inputMode="decimal" autocomplete="off" />}</Field>
        <Button kind="primary" label={t.run} disabled={!cave.scene.value} />
      </Form>
      <JobProgress job="diagnose" />
      <div class="stack" role="status" data-testid="diagnosis">
        {made === "not-a-number" ? (
          <p class="finding">{t.notANumber}</p>
        ) : (
          made?.problem === cave.problem.value && <Findings made={made} />
        )}
      </div>
    </Section>
  );
}
