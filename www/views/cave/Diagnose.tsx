// The form for a wrong answer, and what was found.
import type { JSX } from "preact";
import { otherPart } from "../../engine/protocol.ts";
import { words } from "../../i18n/index.ts";
import { cave } from "../../state/cave.ts";
import { diagnose, draw, isMistake, type Report, report } from "../../state/diagnosis.ts";
import { tell } from "../../state/notices.ts";
import { Button } from "../../ui/controls/buttons.tsx";
import { Section } from "../../ui/controls/containers.tsx";
import { Field, Form } from "../../ui/controls/fields.tsx";
import { JobProgress } from "../../ui/controls/status.tsx";

/** The number may be meant for either part, so it is set against both. */
function NoMatch({ answer }: { answer: number }): JSX.Element {
  const [t, parts] = [words.value.diagnose, cave.scene.value?.answers.filter((part) => !part.refusal) ?? []];
  return (
    <div class="finding">
      <p>{t.noMatch}</p>
      {parts.map(({ cost }, index) => (
        <p>
          {parts.length > 1 && `${words.value.cave.part(index + 1)}: `}
          {cost === undefined ? t.noPath : t.off(answer > cost, Math.abs(answer - cost))}
        </p>
      ))}
      <p class="note">{t.tryCheck}</p>
    </div>
  );
}

function Findings({ made }: { made: Report }): JSX.Element {
  const [t, answers] = [words.value, cave.scene.value?.answers];
  const isOtherPart = made.findings.length === 1 && made.findings[0].id === "other-part";
  if (made.findings.length === 0) return <NoMatch answer={made.answer} />;
  return (
    <>
      {!answers?.[1].refusal && !isOtherPart && <p class="note">{t.diagnose.inPart(made.part)}</p>}
      {made.findings.map((finding) => (
        <div key={finding.id} class={`finding ${isMistake(finding) ? "" : "good"}`}>
          <p>
            {t.finding(finding)} {finding.id === "other-part" && t.diagnose.whichPart(otherPart(made.part))}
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
