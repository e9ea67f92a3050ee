// Both answers, and the choice of which part to animate.
import type { JSX } from "preact";
import type { Part } from "../../engine/protocol.ts";
import { Announcer } from "../../ui/Announcer.tsx";
import { CopyButton } from "../../ui/controls/buttons.tsx";
import { failureText } from "../../ui/controls/status.tsx";
import { plainCost } from "./format.ts";
import { RuleChoice } from "./rules/Rules.tsx";
import { words as ruleWords } from "./rules/words.ts";
import { cave, showPart } from "./state.ts";
import { Variations } from "./Variations.tsx";
import { words } from "./words/index.ts";

const PARTS: Part[] = [1, 2];

export function Answers(): JSX.Element {
  const [t, scene] = [words.value, cave.scene.value];
  const refusal = scene?.answers[1].refusal;
  const isSingle = !!scene && !scene.rules.puzzle;
  const name = (part: Part): string => (isSingle && part === 1 ? ruleWords.value.answer : t.cave.part(part));
  const chosen = cave.solved.value?.problem === cave.problem.value ? scene?.part : cave.problem.value.part;
  const answers = PARTS.map((part) => {
    const answer = scene?.answers[part - 1];
    const digits = answer?.cost === undefined ? "" : plainCost(answer.cost);
    return { part, digits, instead: digits ? "" : answer && !answer.refusal ? t.search.noPath : "—" };
  });
  const spoken = answers
    .filter(({ instead }) => instead !== "—")
    .map(({ part, digits, instead }) => `${name(part)}: ${digits || instead}.`);
  return (
    <section class="result" aria-label={t.cave.answers}>
      <div class="answers">
        {answers.map(({ part, digits, instead }) => (
          <div key={part} class="answer" hidden={isSingle && part === 2} style={{ "--digits": digits.length }}>
            <label>
              <input
                type="radio"
                name="part"
                class={isSingle ? "unseen" : undefined}
                checked={part === chosen}
                disabled={part === 2 && !!refusal}
                onChange={() => showPart(part)}
              />
              {name(part)}
            </label>
            <p class="figure">
              <span data-testid={`part${part}`}>{digits}</span>
              <span class="instead">{instead}</span>
            </p>
            <CopyButton label={t.cave.copy[part - 1]} text={digits} />
          </div>
        ))}
      </div>
      <RuleChoice />
      <Variations />
      {refusal && !isSingle && <p class="note">{t.cave.noPartTwo(failureText(refusal))}</p>}
      <Announcer name="result" text={spoken.join(" ")} />
    </section>
  );
}
