// Hands a printout to the session, and goes to what it finds.

import { computed } from "@preact/signals";
import type { Report, Source } from "../../../engine/protocol.ts";
import { isNarrow } from "../../../state/settings.ts";
import { bringIntoView, fit } from "../../../state/stage.ts";
import { glideTo } from "../../../ui/scrolling.ts";
import { cave, type Problem } from "../state.ts";

/** Close enough to read the distances around a fault. */
const READING_SCALE = 48;

/** Nothing while a new printout is judged, since the last one's verdict would pass for its own. */
export const facts = computed(() => {
  const solved = cave.solved.value;
  const [judged, wanted] = [solved?.problem, cave.problem.value].map((problem) =>
    JSON.stringify(problem?.debug?.printout),
  );
  return judged === wanted ? solved?.scene.debug : undefined;
});

/** The report, if it is about the part on show, and so about the picture. */
export const shownReport = computed(() => {
  const report = facts.value?.report;
  return report?.part === cave.scene.value?.part ? report : undefined;
});

export const shownLog = computed(() => (shownReport.value?.kind === "log" ? shownReport.value.replay : undefined));

function goTo(report: Report): void {
  const fault = report.kind === "log" ? report.replay.fault : undefined;
  const check = "check" in report && report.check.ruling.kind !== "right" ? report.check : undefined;
  const cell = fault ?? check?.at;
  cave.chosenPane.value = 0;
  cave.selected.value = undefined;
  cave.playback.seek(fault ? fault.step + 1 : cave.playback.length.value);
  fit();
  if (!cell) return;
  if (check) cave.hovered.value = check.at;
  bringIntoView([cell.x + 0.5, cell.y + 0.5], READING_SCALE);
}

/** Shows the part that the printout is for, at its first fault. */
export async function judge(debug: Omit<NonNullable<Problem["debug"]>, "leads">): Promise<void> {
  cave.commit({ debug: { ...debug, leads: true } }, "end");
  cave.hovered.value = undefined;
  const isCurrent = await cave.settled().catch(() => undefined);
  if (!isCurrent || !facts.value?.report) return;
  goTo(facts.value.report);
  requestAnimationFrame(() => (isNarrow.value ? glideTo(".stage") : glideTo(".verdict", "nearest")));
}

export const judgePrintout = (printout: Source): Promise<void> => judge({ printout });

/** Changes how the report is drawn, or what is known beside the printout. */
export function amend(changes: Partial<NonNullable<Problem["debug"]>>): void {
  const { debug } = cave.problem.value;
  if (debug) cave.commit({ debug: { ...debug, ...changes } }, "stay");
}

export function stopDebugging(): void {
  cave.hovered.value = undefined;
  cave.commit({ debug: undefined, part: cave.scene.value?.part ?? cave.problem.value.part }, "end");
  fit();
}

/** Whether a log has no wrong line, and yet takes the goal at a distance that is not the answer. */
export const endsOtherwise = computed(() => {
  const report = facts.value?.report;
  return (
    report?.kind === "log" && !!report.answer?.equals.some(({ kind }) => ["goal", "short-last-run"].includes(kind))
  );
});
