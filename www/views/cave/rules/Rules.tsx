// Which rules give the answers: a puzzle's, or settings of the user's own.
import { batch } from "@preact/signals";
import type { JSX } from "preact";
import type { Direction, OwnRules, Puzzle, RuleFacts } from "../../../engine/protocol.ts";
import { Amount, Checkbox, Select } from "../../../ui/controls/fields.tsx";
import { failureText } from "../../../ui/controls/status.tsx";
import { cave, DIRECTIONS, type Problem, pickedPuzzles } from "../state.ts";
import { words } from "./words.ts";
import "./rules.css";

/** What the engine has for a run that has no limit. */
const UNLIMITED = 2 ** 32 - 1;

function inWords({ puzzle, settings, ends }: RuleFacts): string {
  const { puzzles, says, directions } = words.value;
  const { turnCost, facing, straight, climb, without } = settings;
  const hasOwnEnds = !puzzle || cave.scene.value?.part === 1;
  const manyEnds = hasOwnEnds && ends[0] + ends[1] > 2 && says.ends(...ends);
  const sentences = puzzle
    ? [puzzles[puzzle][1]]
    : [
        climb === undefined ? says.cost : says.climb(climb),
        turnCost !== undefined && says.turn(turnCost),
        facing && says.facing(directions[facing]),
        straight && says.straight(straight.min ?? 1, straight.max === UNLIMITED ? undefined : straight.max),
        without?.length && says.without(without.map((way) => directions[way])),
      ];
  return [...sentences, manyEnds].filter(Boolean).join(" ");
}

export function choose(rules: Problem["rules"]): void {
  const { debug } = cave.problem.value;
  batch(() => {
    if (typeof rules === "string") pickedPuzzles.value = [...new Set([...pickedPuzzles.value, rules])];
    if (cave.scene.value?.rules.isTiled || (rules === "chiton" && cave.problem.value.part === 2)) cave.reframe();
    cave.commit({ rules, debug: debug && { ...debug, probeResult: undefined, suspect: undefined } }, "play");
  });
}

export function RuleChoice(): JSX.Element | null {
  const [t, { rules }, facts] = [words.value, cave.problem.value, cave.scene.value?.rules];
  if (!facts && !rules) return null;
  const isOwn = typeof rules === "object";
  const puzzles = facts?.offered ?? (isOwn || !rules ? [] : [rules]);
  const options: [Puzzle | "plain" | "own", string][] = puzzles.map((puzzle) => [puzzle, t.puzzles[puzzle][0]]);
  const isPlain = isOwn ? Object.keys(rules).length === 0 : !(facts ? facts.puzzle : rules);
  const settings = facts?.settings ?? {};
  return (
    <div class="rules in-line">
      <Select<Puzzle | "plain" | "own">
        label={t.rules}
        value={isPlain ? "plain" : isOwn ? "own" : (facts?.puzzle ?? rules ?? "plain")}
        options={[...options, ["plain", t.plain], ["own", t.own]]}
        onChange={(chosen) => choose(chosen === "plain" ? {} : chosen === "own" ? ownOf(settings) : chosen)}
      />
      <p class="note" data-testid="rules">
        {facts && inWords(facts)} {rules && facts?.misfit && failureText(facts.misfit)}
      </p>
    </div>
  );
}

/** The list is always there, which tells rules of one's own from none, in a link too. */
const ownOf = (settings: OwnRules): Problem["rules"] => ({ ...settings, without: settings.without ?? [] });

export function OwnRuleFields(): JSX.Element | null {
  const [t, { rules }] = [words.value, cave.problem.value];
  if (typeof rules !== "object" || !rules.without) return null;
  const { turnCost, facing, straight, climb, without } = rules;
  const set = (changes: OwnRules): void => cave.commit({ rules: { ...rules, ...changes } }, "end");
  const [min, max] = [straight?.min, straight?.max === UNLIMITED ? undefined : straight?.max];
  const setRun = (min?: number, max?: number): void =>
    set({ straight: min || max ? { min: min ?? 1, max: max ?? UNLIMITED } : undefined });
  const bar = (way: Direction, isBarred: boolean): void =>
    set({ without: DIRECTIONS.filter((other) => (other === way ? isBarred : without.includes(other))) });
  return (
    <div class="block stack">
      <div class="choices">
        <Amount
          label={t.turnCost}
          value={turnCost}
          least={0}
          onChange={(cost) => set({ turnCost: cost, facing: cost === undefined ? undefined : facing })}
        />
        <Select<Direction | "any">
          label={t.facing}
          value={facing ?? "any"}
          options={{ any: t.any, ...t.directions }}
          onChange={(way) => set(way === "any" ? { facing: undefined } : { facing: way, turnCost: turnCost ?? 1 })}
        />
        <Amount label={t.least} value={min} least={1} onChange={(min) => setRun(min, max && Math.max(max, min ?? 1))} />
        <Amount label={t.most} value={max} least={1} onChange={(max) => setRun(max && Math.min(min ?? 1, max), max)} />
        {(climb !== undefined || cave.scene.value?.input.format === "heights") && (
          <Amount label={t.climb} value={climb} least={0} onChange={(climb) => set({ climb })} />
        )}
      </div>
      <div class="choices">
        {DIRECTIONS.map((way) => (
          <Checkbox
            key={way}
            label={t.never(t.directions[way])}
            checked={without.includes(way)}
            onChange={(isBarred) => bar(way, isBarred)}
          />
        ))}
      </div>
      <p class="note">{t.manyEnds}</p>
    </div>
  );
}
