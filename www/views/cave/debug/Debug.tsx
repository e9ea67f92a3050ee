// "Debug my program": one box for a number, a path, a table or a log.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { isNarrow } from "../../../state/settings.ts";
import { Button } from "../../../ui/controls/buttons.tsx";
import { Section } from "../../../ui/controls/containers.tsx";
import { selectPlace } from "../../../ui/controls/SourceBox.tsx";
import { Refusal } from "../../../ui/controls/status.tsx";
import { PrintLine } from "../../../ui/debug/PrintLine.tsx";
import { PrintoutForm } from "../../../ui/debug/PrintoutForm.tsx";
import { words as shared } from "../../../ui/debug/words.ts";
import { cave } from "../state.ts";
import { facts, judge, judgePrintout, stopDebugging } from "./state.ts";
import { Verdict } from "./Verdict.tsx";
import { words } from "./words/index.ts";

/** What the rules add to a state. */
function stateFields(): string[] {
  const { straight, turnCost } = cave.scene.value?.rules.settings ?? {};
  return straight ? ["dir", "run"] : turnCost === undefined ? [] : ["dir"];
}

export function Debug(): JSX.Element {
  const [t, { debug }, example] = [words.value, cave.problem.value, facts.value?.example];
  const box = useRef<HTMLTextAreaElement>(null);
  const printout = debug?.printout ?? (example ? { kind: "text" as const, text: example } : undefined);
  return (
    <Section title={shared.value.name} open={!!debug}>
      <PrintoutForm {...{ box, printout }} placeholder={t.placeholder} onPrintout={judgePrintout}>
        {debug && <Button kind="icon" icon="close" label={t.stop} onClick={stopDebugging} />}
      </PrintoutForm>
      <Refusal failure={facts.value?.refusal} onPlace={(line, column) => selectPlace(box.current, line, column)} />
      {!isNarrow.value && <Verdict />}
      {facts.value?.report?.kind !== "log" && (
        <>
          <PrintLine names={["x", "y", ...stateFields(), "dist"]} />
          <Button kind="link" label={t.example} onClick={() => judge({})} />
        </>
      )}
    </Section>
  );
}
