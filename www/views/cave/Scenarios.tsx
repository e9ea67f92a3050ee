// The rows of a scenario file, a page at a time, with our lengths beside the published ones.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Outcome, Point } from "../../engine/protocol.ts";
import { Button } from "../../ui/controls/buttons.tsx";
import { Section } from "../../ui/controls/containers.tsx";
import { Checkbox, Field, Form } from "../../ui/controls/fields.tsx";
import { Progress, Refusal } from "../../ui/controls/status.tsx";
import { cellName } from "./format.ts";
import { StepsChart } from "./StepsChart.tsx";
import { scenarioWords } from "./scenario-words.ts";
import { opened, outcomes, pick, runAll, running, rows as scenarios } from "./scenarios.ts";
import { cave, scenarioWork } from "./state.ts";
import { words } from "./words/index.ts";

const PAGE = 8;

const endsOf = ({ start, goal }: { start: Point; goal: Point }): string => cellName(start) + cellName(goal);

function Rows({ rows }: { rows: number[] }): JSX.Element {
  const [t, scene] = [words.value, cave.scene.value];
  const length = (cost: number | undefined): string =>
    cost === undefined ? t.search.noPath : String(Number(cost.toFixed(5)));
  function ours({ cost, agreement }: Pick<Outcome, "agreement"> & { cost?: number }): string {
    if (agreement === "blocked" || agreement === "other-map") return t.scenarios.agreements[agreement];
    return `${length(cost)} ${agreement === "matches" ? "✓" : `✗ ${t.scenarios.agreements.differs}`}`;
  }
  return (
    <table>
      <thead>
        <tr>
          {t.scenarios.columns.map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const [scenario, outcome] = [scenarios.value[row], outcomes.value[row]];
          const isShown = scene && endsOf(scene) === endsOf(scenario);
          return (
            <tr key={row} aria-current={isShown}>
              <td>
                <button
                  type="button"
                  class="button link"
                  aria-label={t.scenarios.show(row + 1)}
                  onClick={() => pick(row)}
                >
                  {row + 1}
                </button>
              </td>
              <td>{length(scenario.length)}</td>
              <td>{outcome && ours(outcome)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function JumpToRow({ onJump }: { onJump(row: number): void }): JSX.Element {
  const t = scenarioWords.value;
  return (
    <Form onSubmit={(field) => onJump(Number(field("row")) - 1)}>
      <Field label={t.number}>
        {(id) => <input id={id} name="row" type="number" min={1} max={scenarios.value.length} required />}
      </Field>
      <Button label={t.show} />
    </Form>
  );
}

function Runner(): JSX.Element {
  const [{ n, scenarios: t }, all, done] = [words.value, scenarios.value, outcomes.value.filter(Boolean)];
  const [wantedPage, onlyFaults] = [useSignal(0), useSignal(false)];
  const faults = outcomes.value.flatMap((outcome, row) => (outcome && outcome.agreement !== "matches" ? row : []));
  const count = onlyFaults.value ? faults.length : all.length;
  const lastPage = Math.max(0, Math.ceil(count / PAGE) - 1);
  const page = Math.min(wantedPage.value, lastPage);
  const rows = Array.from({ length: Math.min(PAGE, count - page * PAGE) }, (_, index) => page * PAGE + index);
  function jump(row: number): void {
    onlyFaults.value = false;
    wantedPage.value = Math.floor(row / PAGE);
    pick(row);
  }
  return (
    <>
      {running.value ? (
        <Progress
          label={`${n(done.length)} / ${n(all.length)}`}
          share={done.length / all.length}
          onCancel={() => (running.value = undefined)}
        />
      ) : (
        <Button kind="primary" label={t.runAll(all.length)} disabled={done.length === all.length} onClick={runAll} />
      )}
      <p role="status" aria-busy={!!running.value} data-testid="scenario-summary">
        {done.length > 0 && t.summary(done.length - faults.length, done.length)}
        {done.length > 0 && done.length < all.length && ` ${t.notRun(all.length - done.length)}`}
      </p>
      {(faults.length > 0 || onlyFaults.value) && (
        <Checkbox
          label={t.onlyFaults}
          checked={onlyFaults.value}
          onChange={(checked) => (onlyFaults.value = checked)}
        />
      )}
      <JumpToRow onJump={jump} />
      <Rows rows={onlyFaults.value ? rows.map((index) => faults[index]) : rows} />
      <div class="row pager">
        <Button
          kind="icon"
          icon="back"
          label={t.previous}
          disabled={page === 0}
          onClick={() => (wantedPage.value = page - 1)}
        />
        <input
          type="range"
          min={0}
          max={lastPage}
          value={page}
          aria-label={t.page}
          onInput={(event) => (wantedPage.value = event.currentTarget.valueAsNumber)}
        />
        <Button
          kind="icon"
          icon="forward"
          label={t.next}
          disabled={page === lastPage}
          onClick={() => (wantedPage.value = page + 1)}
        />
      </div>
    </>
  );
}

export function Scenarios(): JSX.Element | null {
  const [t, [first], { solved }] = [words.value.scenarios, scenarios.value, opened.value];
  const fit = solved?.scene.fit;
  if (!scenarioWork.value.file) return null;
  return (
    <>
      <Section open title={t.name}>
        <Refusal failure={opened.value.failure} />
        {first && fit !== "named" && <p class="note">{(fit === "same-size" ? t.otherName : t.needsMap)(first.map)}</p>}
        {first && fit !== "other-map" && <Runner />}
        <Button kind="link" label={t.close} onClick={() => (scenarioWork.value = {})} />
      </Section>
      {first && solved && fit !== "other-map" && <StepsChart session={solved.id} scene={solved.scene} />}
    </>
  );
}
