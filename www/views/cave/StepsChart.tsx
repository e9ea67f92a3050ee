// How many steps each algorithm takes on a sample of a map's scenarios. It is measured once it is unfolded.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ask } from "../../engine/client.ts";
import type { Algorithm, Effort, ScenariosRequest, ScenariosScene } from "../../engine/protocol.ts";
import { words } from "../../i18n/index.ts";
import { scenarioWords } from "./scenario-words.ts";
import "./steps-chart.css";

const [WIDTH, HEIGHT] = [300, 190];
const [LEFT, TOP, RIGHT, BOTTOM] = [50, 22, WIDTH - 14, HEIGHT - 36];

interface Props {
  session: number;
  scene: ScenariosScene;
}

/** One search at a time, so that frames are painted between them. */
function useEfforts({ session, scene }: Props): { efforts: Effort[]; isBusy: boolean } {
  const found = useSignal({ efforts: [] as Effort[], isBusy: true });
  useEffect(() => {
    let isWanted = true;
    async function measure(): Promise<void> {
      for (const steps of scene.trials) {
        const request: ScenariosRequest = { steps };
        const effort = (await ask((engine) => engine.request(session, request))) as Effort | undefined;
        if (!isWanted) return;
        if (effort) found.value = { efforts: [...found.value.efforts, effort], isBusy: true };
      }
      found.value = { ...found.value, isBusy: false };
    }
    // A request fails only when its session has been replaced, and this chart with it.
    measure().catch(() => {});
    return () => (isWanted = false);
  }, []);
  return found.value;
}

/** A round step that divides the way from 0 to `greatest` into at most four. */
function roundStep(greatest: number): number {
  const power = 10 ** Math.floor(Math.log10(greatest / 4));
  return power * ([1, 2, 5].find((factor) => 4 * factor * power >= greatest) ?? 10);
}

function Plot({ series }: { series: Effort[][] }): JSX.Element {
  const [t, { n }, all] = [scenarioWords.value, words.value, series.flat()];
  const longest = Math.max(1, ...all.map((effort) => effort.length));
  const decades = Math.max(1, Math.ceil(Math.log10(Math.max(...all.map((effort) => effort.steps)))));
  const x = (length: number): number => LEFT + ((RIGHT - LEFT) * length) / longest;
  const y = (steps: number): number => BOTTOM - ((BOTTOM - TOP) * Math.log10(steps)) / decades;
  const step = roundStep(longest);
  const lengths = Array.from({ length: Math.floor(longest / step) + 1 }, (_, index) => index * step);
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t.chart}>
      {Array.from({ length: decades + 1 }, (_, power) => (
        <g key={power} transform={`translate(0 ${y(10 ** power)})`}>
          <line x1={LEFT} x2={RIGHT} />
          <text x={LEFT - 5} dy="0.35em" text-anchor="end">
            {power < 6 ? n(10 ** power) : `10${"⁶⁷⁸"[power - 6]}`}
          </text>
        </g>
      ))}
      {lengths.map((length) => (
        <text key={length} x={x(length)} y={BOTTOM + 15} text-anchor="middle">
          {n(length)}
        </text>
      ))}
      <text x={LEFT - 5} y={10} text-anchor="end">
        {t.steps}
      </text>
      <text x={(LEFT + RIGHT) / 2} y={HEIGHT - 4} text-anchor="middle">
        {t.length}
      </text>
      {series.map((efforts) => (
        <g key={efforts[0].algorithm} {...look(efforts[0])}>
          <polyline points={efforts.map(({ length, steps }) => `${x(length)},${y(steps)}`).join(" ")} />
          {efforts.map(({ length, steps }) => (
            <circle cx={x(length)} cy={y(steps)} r={1.8} />
          ))}
        </g>
      ))}
    </svg>
  );
}

const look = ({ algorithm, isExact }: Effort): object => ({
  class: isExact ? "series" : "series inexact",
  "data-algorithm": algorithm,
});

function median(efforts: Effort[]): number {
  const steps = efforts.map((effort) => effort.steps).toSorted((one, other) => one - other);
  return Math.round((steps[(steps.length - 1) >> 1] + steps[steps.length >> 1]) / 2);
}

function Chart(props: Props): JSX.Element {
  const [t, { n, algorithms }, { efforts, isBusy }] = [scenarioWords.value, words.value, useEfforts(props)];
  const by = (algorithm: Algorithm): Effort[] => efforts.filter((effort) => effort.algorithm === algorithm);
  const series = [...new Set(efforts.map((effort) => effort.algorithm))].map(by);
  if (series.length === 0) return <p class="note">{isBusy ? "…" : t.nothing}</p>;
  return (
    <div class="stack steps-chart" data-testid="steps-chart" aria-busy={isBusy}>
      <Plot series={series} />
      <table>
        <thead>
          <tr>
            <th>{t.algorithm}</th>
            <th>{t.median}</th>
          </tr>
        </thead>
        <tbody>
          {series.map((efforts) => (
            <tr key={efforts[0].algorithm}>
              <td>
                <svg viewBox="0 0 24 8" aria-hidden="true" {...look(efforts[0])}>
                  <polyline points="0,4 24,4" />
                </svg>
                {algorithms[efforts[0].algorithm]}
              </td>
              <td>{n(median(efforts))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{t.sampled(n(series[0].length))}</p>
    </div>
  );
}

export function StepsChart(props: Props): JSX.Element {
  const isOpen = useSignal(false);
  return (
    <details class="section" onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
      <summary>{scenarioWords.value.chart}</summary>
      {isOpen.value && <Chart key={props.session} {...props} />}
    </details>
  );
}
