// "My program says 2800": finds which common mistake gives that number.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { ask, work } from "../../engine/client.ts";
import type { CaveProblem, Finding, FindingId, Part } from "../../engine/protocol.ts";
import { words } from "../../i18n/index.ts";
import { FIT } from "../../state/camera.ts";
import { cave, reframe } from "../../state/cave.ts";
import { tell } from "../../state/notices.ts";
import { repaints } from "../../state/stage.ts";
import { Button, Field, Form, JobProgress, Section } from "../../ui/controls.tsx";

interface Report {
  /** The report stands only while this problem does. */
  problem: CaveProblem;
  part: Part;
  answer: number;
  findings: Finding[];
  drawn?: FindingId;
}

const report = signal<Report | "not-a-number" | undefined>(undefined);

const isMistake = ({ id }: Finding): boolean => id !== "correct" && id !== "other-part";

async function draw(made: Report, mistake: FindingId | undefined): Promise<void> {
  if (mistake) await ask((engine) => engine.showMistake(mistake));
  else await ask((engine) => engine.showPath([]));
  report.value = { ...made, drawn: mistake };
  repaints.value++;
  if (!mistake) return;
  cave.camera.value = FIT;
  cave.playback.seek(cave.playback.length.value);
}

async function diagnose(typed: string): Promise<void> {
  // A label and digit groups are dropped, and any other comma is a decimal mark.
  const digits = typed
    .replace(/.*[:=]/, "")
    .replace(/\s/g, "")
    .replace(/,(?=\d{3}(\D|$))/g, "")
    .replace(",", ".");
  const [scene, problem] = [cave.scene.value, cave.problem.value];
  report.value = /^-?\d+(\.\d+)?$/.test(digits) ? undefined : "not-a-number";
  if (report.value || !scene) return;
  const answer = Number(digits);

  // The number may be meant for the part that is not on show.
  const parts: Part[] = scene.answers[1].refusal ? [1] : [scene.part, scene.part === 1 ? 2 : 1];
  const remoteness = (part: Part): number =>
    Math.abs(Math.log((scene.answers[part - 1].cost ?? 0) + 1) - Math.log(Math.abs(answer) + 1));
  let made: Report = {
    problem,
    answer,
    findings: [],
    part: parts.toSorted((one, other) => remoteness(one) - remoteness(other))[0],
  };
  for (const part of parts) {
    const findings = await work("diagnose", (engine) => engine.diagnose(answer, part));
    if (findings.length === 0) continue;
    made = { ...made, part, findings };
    break;
  }
  const mistake = made.findings.find(isMistake)?.id;
  if (mistake && made.part !== scene.part) {
    reframe({ part: made.part }, "end");
    made.problem = cave.problem.value;
    await cave.solved;
  }
  await draw(made, mistake);
}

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
