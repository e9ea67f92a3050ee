// A number: its suspects, and the probe that confirms one or clears them all.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { AnswerReport, CaveRequest, Finding, Puzzle } from "../../../engine/protocol.ts";
import { download } from "../../../state/files.ts";
import { tell } from "../../../state/notices.ts";
import { Button, CopyButton } from "../../../ui/controls/buttons.tsx";
import { choose } from "../rules/Rules.tsx";
import { words as ruleWords } from "../rules/words.ts";
import { cave, PUZZLES } from "../state.ts";
import { NumberForm } from "./NumberForm.tsx";
import { amend, facts, shownReport } from "./state.ts";
import { words } from "./words/index.ts";

/** The other puzzle, under whose rules the number is right. */
const puzzleOf = ({ id }: Finding): Puzzle | undefined => PUZZLES.find((puzzle) => id === `${puzzle}-rules`);

const isRight = ({ id }: Finding): boolean => id === "correct" || id === "other-part";
const isMistake = (finding: Finding): boolean => !isRight(finding) && !puzzleOf(finding);

/** A slip under the rules in force is likelier than another puzzle. */
const rankOf = (finding: Finding): number => (isRight(finding) ? 0 : isMistake(finding) ? 1 : 2);

function Probe({ report }: { report: AnswerReport }): JSX.Element {
  const [t, probe] = [words.value.number, useSignal<string | undefined>(undefined)];
  const session = cave.solved.value?.id;
  // Made beforehand, since a browser allows copying only straight after a press.
  useEffect(() => {
    probe.value = undefined;
    if (session) cave.ask<string>("probe" satisfies CaveRequest).then((text) => (probe.value = text), tell);
  }, [session, probe]);
  return (
    <>
      <p>{t.probe}</p>
      <div class="row">
        <CopyButton labelled label={t.copyProbe} text={probe.value} />
        <Button
          label={t.saveProbe}
          disabled={!probe.value}
          onClick={() => download(new Blob([probe.value ?? ""]), "probe.txt")}
        />
      </div>
      <NumberForm
        label={t.onProbe}
        value={report.confirmation?.result}
        onNumber={(probeResult) => amend({ probeResult })}
      />
    </>
  );
}

function Suspect({ finding, index, isCause }: { finding: Finding; index?: number; isCause: boolean }): JSX.Element {
  const [t, puzzle] = [words.value.number, puzzleOf(finding)];
  return (
    <div class={`finding ${isRight(finding) ? "good" : puzzle ? "question" : ""}`}>
      <p>
        {t.suspect(finding)} {isCause && isMistake(finding) && <b>{t.cause}</b>}
      </p>
      {puzzle && <Button kind="link" label={ruleWords.value.useThem} onClick={() => choose(puzzle)} />}
      {index !== undefined &&
        isMistake(finding) &&
        shownReport.value &&
        (index === facts.value?.drawn ? (
          <p class="note">{t.drawn}</p>
        ) : (
          <Button kind="link" label={t.draw} onClick={() => amend({ suspect: index })} />
        ))}
    </div>
  );
}

export function NumberVerdict({
  report,
  isMain,
  hasParts,
}: {
  report: AnswerReport;
  isMain: boolean;
  hasParts: boolean;
}): JSX.Element {
  const [t, { answer, right, part, findings, confirmation }] = [words.value.number, report];
  const stands = ({ id }: Finding): boolean => !confirmation || confirmation.causes.some((cause) => cause.id === id);
  const isCause = confirmation?.causes.length === 1;
  return (
    <>
      <h3>{t.read(answer, hasParts ? part : undefined)}</h3>
      {[...findings.entries()]
        .sort(([, one], [, other]) => rankOf(one) - rankOf(other))
        .map(
          ([index, finding]) =>
            stands(finding) && (
              <Suspect key={finding.id} finding={finding} index={isMain ? index : undefined} isCause={isCause} />
            ),
        )}
      {!findings.some(stands) && (
        <div class="finding">
          <p>
            {right === undefined ? t.noPath : t.off(answer > right, Math.abs(answer - right))}{" "}
            {confirmation ? t.cleared : t.noMatch}
          </p>
          <p class="note">{t.tryLog}</p>
        </div>
      )}
      {isMain && findings.some(isMistake) && <Probe report={report} />}
    </>
  );
}
