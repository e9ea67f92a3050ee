// Where this hand stands among all legal hands.
import type { JSX } from "preact";
import { Button } from "../../ui/controls/buttons.tsx";
import { Section } from "../../ui/controls/containers.tsx";
import { Progress } from "../../ui/controls/status.tsx";
import type { Histogram } from "./all-hands.ts";
import { histogram, solveHands, working } from "./hands.ts";
import { isUnderWay } from "./moves.ts";
import { board, cards, tour } from "./state.ts";
import { words } from "./words/index.ts";

const MOST_HANDS = 20_000_000;
const MOST_BARS = 48;

function Chart({
  totals,
  range: [least, most],
  mine,
}: {
  totals: [number, number][];
  range: number[];
  mine?: number;
}): JSX.Element {
  const { n, hands: t } = words.value;
  const first = Math.floor(Math.min(least, mine ?? least));
  const last = Math.floor(Math.max(most, mine ?? most));
  const width = Math.ceil((last - first + 1) / MOST_BARS);
  const barOf = (total: number): number => Math.floor((total - first) / width);
  const bars = new Array<number>(barOf(last) + 1).fill(0);
  for (const [total, hands] of totals) bars[barOf(total)] += hands;
  const tallest = Math.max(...bars);
  return (
    <div class="histogram" role="img" aria-label={t.chart}>
      <div>
        {bars.map((hands, bar) => (
          <i
            title={`${n(first + bar * width)}: ${n(hands)}`}
            data-mine={mine !== undefined && bar === barOf(mine) ? t.you : undefined}
            style={{ "--share": hands / tallest }}
          />
        ))}
      </div>
      <span>{n(first)}</span>
      <span>{n(last)}</span>
    </div>
  );
}

function Standing({ counts }: { counts: Histogram }): JSX.Element {
  // What is left of a game is no whole hand.
  const [t, mine] = [words.value.hands, isUnderWay.value ? undefined : tour.scene.value?.solution?.trip.cost];
  const totals = [...counts].filter(([total]) => Number.isFinite(total));
  const tally = (weigh: (total: number) => number | boolean): number =>
    totals.reduce((sum, [total, hands]) => sum + Number(weigh(total)) * hands, 0);
  const [hands, sum] = [tally(() => 1), tally((total) => total)];
  const range = [Math.min, Math.max].map((pick) => totals.reduce((best, [total]) => pick(best, total), totals[0]?.[0]));
  const regions = new Set(cards.value.map((city) => board.value?.cities[city].region));
  const isLegal = regions.size === cards.value.length && regions.size === board.value?.regions.length;
  const stranded = counts.get(Number.POSITIVE_INFINITY);
  return (
    <div class="stack" data-testid="standing">
      {hands > 0 && <Chart totals={totals} range={range} mine={mine} />}
      {hands > 0 && mine !== undefined && (
        <p>{t.rank(tally((total) => total > mine) / hands, tally((total) => total < mine) / hands)}</p>
      )}
      <p class="note">
        {hands > 0 && t.summary(range[0], range[1], sum / hands, sum)} {stranded && t.stranded(stranded)}{" "}
        {!isLegal && t.irregular}
      </p>
    </div>
  );
}

export function AllHands(): JSX.Element | null {
  const [t, count, job] = [words.value.hands, board.value?.handCount, working.value];
  if (!count) return null;
  return (
    <Section title={t.name}>
      {count > MOST_HANDS && <p class="note">{t.tooMany}</p>}
      {count <= MOST_HANDS && !job && !histogram.value && (
        <Button kind="primary" label={t.run(count)} onClick={() => solveHands(count)} />
      )}
      {job && <Progress label={t.working} share={job.share} onCancel={() => job.stop.abort()} />}
      <div role="status">{histogram.value && <Standing counts={histogram.value} />}</div>
    </Section>
  );
}
