// What was found in a printout, and how it was read.
import type { JSX } from "preact";
import type { Check, Point } from "../../../engine/protocol.ts";
import { Button } from "../../../ui/controls/buttons.tsx";
import { cellName } from "../format.ts";
import { cave } from "../state.ts";
import { words as caveWords } from "../words/index.ts";
import { LogVerdict } from "./LogVerdict.tsx";
import { NumberVerdict } from "./NumberVerdict.tsx";
import { facts, judge, shownReport } from "./state.ts";
import { words } from "./words/index.ts";

function ruling({ ruling, reading, at, better }: Check): string {
  const { n, work: t } = words.value;
  // Where the user's own order may differ from the page's (x, y), it is spelt out.
  const name = ({ x, y }: Point): string =>
    reading === "row-column" || reading === "distances" ? t.cell(y, x) : cellName({ x, y });
  const distance = (value: number | undefined): string => (value === undefined ? t.unreached : n(value));
  const advice = better ? ` ${t.better(name(better))}` : "";
  switch (ruling.kind) {
    case "right":
      return reading === "distances" ? t.rightTable : t.rightPath;
    case "illegal-move":
      return t.illegal(ruling.number, name(at), name(ruling)) + advice;
    case "detour":
      return t.detour(ruling.number, name(at), ruling.cost) + advice;
    case "stops-short":
      return t.short(name(at));
    case "wrong-distance":
      return t.wrong(name(at), distance(ruling.found), distance(ruling.expected));
  }
}

function WorkVerdict({ check }: { check: Check }): JSX.Element {
  const t = words.value;
  const manners = (["fromOne", "reversed", "startPaid", "toGoal"] as const).filter((manner) => check[manner]);
  const form = check.form === "indexes" || check.form === "dictionary" ? check.form : check.reading;
  return (
    <div class={`finding ${check.ruling.kind === "right" ? "good" : ""}`}>
      <p>{ruling(check)}</p>
      <p class="note">{t.readAs([t.work.forms[form], ...manners.map((manner) => t.manners[manner])])}</p>
    </div>
  );
}

export function Verdict(): JSX.Element {
  const [t, report, { debug, input }] = [words.value, facts.value?.report, cave.problem.value];
  const hasParts = !cave.scene.value?.answers[1].refusal;
  return (
    <div class="verdict stack" role="status" data-testid="verdict">
      {report && debug?.printout && "preset" in input.source && <p class="note">{caveWords.value.cave.onExample}</p>}
      {report && hasParts && report.kind !== "answer" && <h3>{t.forPart(report.part)}</h3>}
      {report?.kind === "answer" &&
        report.answers.map((answer) => (
          <NumberVerdict key={answer.part} report={answer} isMain={answer.part === report.part} hasParts={hasParts} />
        ))}
      {report && "check" in report && <WorkVerdict check={report.check} />}
      {report?.kind === "log" && <LogVerdict log={report.replay} answer={report.answer} />}
      {report && debug && !shownReport.value && (
        <Button kind="link" label={t.showPart(report.part)} onClick={() => judge(debug)} />
      )}
    </div>
  );
}
