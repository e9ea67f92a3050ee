// A log: its first fault or, if it has none, whether the answer follows from it.
import type { JSX } from "preact";
import type { AnswerCheck, Fault, LogReading, LogSummary } from "../../../engine/protocol.ts";
import { fit } from "../../../state/stage.ts";
import { Button } from "../../../ui/controls/buttons.tsx";
import { Checkbox } from "../../../ui/controls/fields.tsx";
import { cellName } from "../format.ts";
import { choose } from "../rules/Rules.tsx";
import { words as ruleWords } from "../rules/words.ts";
import { cave } from "../state.ts";
import { NumberForm } from "./NumberForm.tsx";
import { amend, endsOtherwise, facts, judge, shownLog } from "./state.ts";
import { words } from "./words/index.ts";

const MANNERS = [
  "fromOne",
  "startPaid",
  "fromGoal",
  "bidirectional",
  "onPush",
  "estimateIncluded",
  "withDirection",
  "withRun",
] as const;

function howRead(reading: LogReading): string {
  const [t, { xField, yField, distanceField, used, passedOver }] = [words.value, reading];
  const fields: [number | undefined, string][] = [
    [xField, yField ? "x" : t.log.index],
    [yField, "y"],
    [distanceField, t.log.distance],
  ];
  const order = fields.filter(([field]) => field).sort(([one = 0], [other = 0]) => one - other);
  const form = reading.posthoc ? t.log.posthoc(used) : t.log.form(used, order.map(([, name]) => name).join(" "));
  const manners = MANNERS.filter((manner) => reading[manner]).map((manner) => t.manners[manner]);
  const notes = [distanceField ? "" : t.log.byOrder, passedOver > 0 ? t.log.passedOver(passedOver) : ""];
  return [t.readAs([form, ...manners]), ...notes].join(" ");
}

function FirstFault({ fault, log }: { fault: Fault; log: LogSummary }): JSX.Element {
  const [t, { debug }, puzzle] = [words.value.log, cave.problem.value, fault.otherPuzzle];
  const isThere = !!shownLog.value && cave.playback.step.value === fault.step + 1;
  return (
    <div class="finding stack">
      <code class="excerpt">{fault.text}</code>
      <p>{t.fault(fault, !!log.reading.distanceField)}</p>
      {puzzle && <Button kind="link" label={ruleWords.value.useThem} onClick={() => choose(puzzle)} />}
      {log.reading.rowFirst && <p class="note">{t.asXy}</p>}
      {isThere ? (
        <p class="note">{t.routes}</p>
      ) : (
        <Button kind="link" label={t.goToFault} onClick={() => debug && judge(debug)} />
      )}
    </div>
  );
}

function reason({ isAfterSearch, equals }: AnswerCheck, { fromGoal, startPaid }: LogReading): string {
  const [t, kinds] = [words.value.log, equals.map(({ kind }) => kind)];
  if (kinds.includes("short-last-run")) return t.shortLastRun;
  if (isAfterSearch) return t.afterSearch;
  return !fromGoal && kinds.includes("goal") ? t[startPaid ? "startPaid" : "startUnpaid"] : "";
}

function Answer({ check, reading }: { check: AnswerCheck; reading: LogReading }): JSX.Element {
  const [t, { answer, right, isRight, isImplied, equals }] = [words.value.log, check];
  const wrong = isImplied ? t.wrongGoal : t.wrongAnswer;
  return (
    <div class={`finding ${isRight ? "good" : ""}`}>
      <p>{isRight ? t.rightAnswer(answer) : `${wrong(answer, right)} ${reason(check, reading)}`}</p>
      {!isImplied &&
        equals.map(({ kind, line, at }) => <p key={kind}>{t.equals(t.ownNumbers[kind], line, cellName(at))}</p>)}
    </div>
  );
}

function NoFault({ log }: { log: LogSummary }): JSX.Element {
  const t = words.value.log;
  if (endsOtherwise.value) return <p class="note">{t.consistent}</p>;
  return (
    <p class="finding good">
      {log.reachesGoal ? t.right : t.rightSoFar} {log.tentative > 0 && t.tentative(log.tentative)}
    </p>
  );
}

export function LogVerdict({ log, answer }: { log: LogSummary; answer: AnswerCheck | undefined }): JSX.Element {
  const t = words.value.log;

  function showCosts(showsCosts: boolean): void {
    amend({ showsCosts });
    if (showsCosts) showAll();
  }

  function showAll(): void {
    fit();
    cave.playback.seek(log.steps);
  }

  return (
    <>
      {log.fault ? <FirstFault fault={log.fault} log={log} /> : <NoFault log={log} />}
      {answer && <Answer check={answer} reading={log.reading} />}
      {log.fault && shownLog.value && (
        <Button kind="link" label={t.spread(log.wrongLines, log.steps)} onClick={showAll} />
      )}
      {log.fault?.causes.includes("wrong-cost") && shownLog.value && (
        <Checkbox label={t.showCosts} checked={!!facts.value?.showsCosts} onChange={showCosts} />
      )}
      {!log.fault && (
        <NumberForm
          label={t.itsAnswer}
          value={answer?.isImplied ? undefined : answer?.answer}
          onNumber={(answer) => amend({ answer })}
        />
      )}
      <p class="note" data-testid="log-reading">
        {howRead(log.reading)}
      </p>
    </>
  );
}
