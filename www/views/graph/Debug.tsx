// "Debug my program": a log by node name, and its first fault.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { GraphLogSummary, Source } from "../../engine/protocol.ts";
import { Button } from "../../ui/controls/buttons.tsx";
import { Section } from "../../ui/controls/containers.tsx";
import { Refusal } from "../../ui/controls/status.tsx";
import { PrintLine } from "../../ui/debug/PrintLine.tsx";
import { PrintoutForm } from "../../ui/debug/PrintoutForm.tsx";
import { words as shared } from "../../ui/debug/words.ts";
import { exact } from "./numbers.ts";
import { graph } from "./state.ts";
import { inspect } from "./tool.ts";
import { words } from "./words/index.ts";

function goToFault(): void {
  const fault = graph.scene.value?.log?.fault;
  if (!fault) return;
  graph.playback.seek(fault.step + 1);
  if (!graph.scene.value?.isForClass) inspect(fault.node);
}

function judge(log: Source): void {
  graph.commit({ log, practice: undefined }, "end");
  graph.settled().then(goToFault, () => {});
}

function Verdict({ log }: { log: GraphLogSummary }): JSX.Element {
  const [t, { fault }] = [words.value.log, log];
  const shown = (value: number | undefined): string | undefined => (value === undefined ? undefined : exact(value));
  return (
    <div class="verdict stack" data-testid="verdict" role="status">
      {fault ? (
        <div class="finding stack">
          <p>
            {t.line(fault.line, fault.node, shown(fault.found))} {t.truth(shown(fault.expected))}
          </p>
          {fault.causes.map((cause) => (
            <p key={cause}>{t.causes[cause]}</p>
          ))}
          <Button kind="link" label={t.goToFault} onClick={goToFault} />
        </div>
      ) : (
        <p class="finding good">
          {log.reachesGoal ? t.right : t.rightSoFar} {log.tentative > 0 && t.tentative(log.tentative)}
        </p>
      )}
      <p class="note">
        {t.readAs(log.used, log.nodeField, log.distanceField, log.passedOver)} {log.fromZero && t.fromZero}
      </p>
    </div>
  );
}

export function Debug(): JSX.Element {
  const [t, { log }, scene] = [words.value.log, graph.problem.value, graph.scene.value];
  const box = useRef<HTMLTextAreaElement>(null);
  return (
    <Section title={shared.value.name} open={!!log}>
      <PrintoutForm box={box} printout={log} placeholder={t.placeholder} onPrintout={judge}>
        {log && (
          <Button kind="icon" icon="close" label={t.stop} onClick={() => graph.commit({ log: undefined }, "end")} />
        )}
      </PrintoutForm>
      <Refusal failure={scene?.logRefusal} />
      {scene?.log ? <Verdict log={scene.log} /> : <PrintLine names={["node", "dist"]} />}
    </Section>
  );
}
