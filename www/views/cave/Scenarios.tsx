// The rows of a scenario file, a page at a time, with our lengths beside the published ones.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Outcome } from "../../engine/protocol.ts";
import { words } from "../../i18n/index.ts";
import { cave } from "../../state/cave.ts";
import { outcomes, pick, runAll, running, scenarioFailure, scenarioFile, scenarios } from "../../state/scenarios.ts";
import { Button } from "../../ui/controls/buttons.tsx";
import { Section } from "../../ui/controls/containers.tsx";
import { Checkbox } from "../../ui/controls/fields.tsx";
import { Progress, Refusal } from "../../ui/controls/status.tsx";

const PAGE = 8;

function Rows({ rows }: { rows: number[] }): JSX.Element {
  const [t, scene] = [words.value, cave.scene.value];
  const length = (cost: number | undefined): string =>
    cost === undefined ? t.cave.noPath : String(Number(cost.toFixed(5)));
  function ours({ cost, agreement }: Outcome): string {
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
          const isShown = scene && cave.problem.value.ends[0].start === scenario.start;
          return (
            <tr key={row} aria-current={isShown}>
              <td>
                <button
                  type="button"
                  class="button link"
                  aria-label={t.scenarios.show(row + 1)}
                  onClick={() => pick(scenario)}
                >
                  {row + 1}
                </button>
              </td>
              <td>{length(scenario.length)}</td>
              <td>{outcome ? ours(outcome) : isShown ? length(scene.answers[0].cost) : ""}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function Runner(): JSX.Element {
  const [{ n, scenarios: t }, all, done] = [words.value, scenarios.value, outcomes.value];
  const [wantedPage, onlyFaults] = [useSignal(0), useSignal(false)];
  const faults = done.flatMap((outcome, row) => (outcome.agreement === "matches" ? [] : row));
  const count = onlyFaults.value ? faults.length : all.length;
  const lastPage = Math.max(0, Math.ceil(count / PAGE) - 1);
  const page = Math.min(wantedPage.value, lastPage);
  const rows = Array.from({ length: Math.min(PAGE, count - page * PAGE) }, (_, index) => page * PAGE + index);
  return (
    <>
      {running.value ? (
        <Progress
          label={`${n(done.length)} / ${n(all.length)}`}
          share={done.length / all.length}
          onCancel={() => (running.value = undefined)}
        />
      ) : (
        <Button kind="primary" label={t.runAll(all.length)} onClick={runAll} />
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
  const [t, { source }, [first]] = [words.value, cave.problem.value, scenarios.value];
  if (!scenarioFile.value) return null;
  // A row whose end is on a wall leaves no scene, and the list must outlast that.
  const input = cave.scene.value?.input;
  const fits = !input || scenarios.value.some(({ width, height }) => width === input.width && height === input.height);
  const isNamed = "name" in source && source.name?.toLowerCase() === first?.map.toLowerCase();
  return (
    <Section open title={t.scenarios.name}>
      <Refusal failure={scenarioFailure.value} />
      {first && !(fits && isNamed) && (
        <p class="note">{fits ? t.scenarios.otherName(first.map) : t.scenarios.needsMap(first.map)}</p>
      )}
      {first && fits && <Runner />}
      <Button kind="link" label={t.scenarios.close} onClick={() => (scenarioFile.value = undefined)} />
    </Section>
  );
}
