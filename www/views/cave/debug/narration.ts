// A step of a program's own log, in words.
import { stateName } from "../format.ts";
import { cave } from "../state.ts";
import { endsOtherwise } from "./state.ts";
import { words } from "./words/index.ts";

/** Nothing, unless the panels are describing a log. */
export function logSentence(): string | undefined {
  const [t, facts] = [words.value.log, cave.shown.value?.facts];
  if (!facts || !cave.scene.value?.runs[cave.pane.value]?.isLog) return undefined;
  const [step, line] = [facts.searches[cave.pane.value]?.explanation?.step, facts.logLine];
  if (!step || !line) return t.before;
  const { expected, isWrong } = line;
  const isExact = expected === undefined || words.value.n(expected) === words.value.n(step.distance);
  const approval = endsOtherwise.value ? t.follows : t.isRight;
  const verdict = isWrong ? t.shouldBe(expected) : isExact ? approval : t.passing(expected);
  return `${t.takes(line.line, stateName(step.place), step.distance)} ${verdict}`;
}
