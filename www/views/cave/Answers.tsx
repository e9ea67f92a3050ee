// Both answers, and the choice of which part to animate.
import type { JSX } from "preact";
import type { Part } from "../../engine/protocol.ts";
import { Announcer } from "../../ui/Announcer.tsx";
import { CopyButton } from "../../ui/controls/buttons.tsx";
import { failureText } from "../../ui/controls/status.tsx";
import { plainCost } from "./format.ts";
import { cave, showPart } from "./state.ts";
import { Variations } from "./Variations.tsx";
import { words } from "./words/index.ts";

const PARTS: Part[] = [1, 2];

export function Answers(): JSX.Element {
  const [t, scene] = [words.value, cave.scene.value];
  const refusal = scene?.answers[1].refusal;
  const chosen = cave.solved.value?.problem === cave.problem.value ? scene?.part : cave.problem.value.part;
  const answers = PARTS.map((part) => {
    const answer = scene?.answers[part - 1];
    const digits = answer?.cost === undefined ? "" : plainCost(answer.cost);
    return { part, digits, instead: digits ? "" : answer && !answer.refusal ? t.cave.noPath : "—" };
  });
  const spoken = answers
    .filter(({ instead }) => instead !== "—")
    .map(({ part, digits, instead }) => `${t.cave.part(part)}: ${digits || instead}.`);
  return (
    <section class="result" aria-label={t.cave.answers}>
      <div class="answers">
        {answers.map(({ part, digits, instead }) => (
          <div key={part} class="answer" style={{ "--digits": digits.length }}>
            <label>
              <input
                type="radio"
                name="part"
                checked={part === chosen}
                disabled={part === 2 && !!refusal}
                onChange={() => showPart(part)}
              />
              {t.cave.part(part)}
            </label>
            <p class="figure">
              <span data-testid={`part${part}`}>{digits}</span>
              <span class="instead">{instead}</span>
            </p>
            <CopyButton label={t.cave.copy[part - 1]} text={digits} />
          </div>
        ))}
      </div>
      <Variations />
      {refusal && <p class="note">{t.cave.noPartTwo(failureText(refusal))}</p>}
      <Announcer name="result" text={spoken.join(" ")} />
    </section>
  );
}
