// The legend changes with the phase, and a line under it says what is happening.
import type { JSX } from "preact";
import type { TourFacts } from "../../engine/protocol.ts";
import { cssColor } from "../../state/palette.ts";
import { explaining } from "../../state/view.ts";
import { Key } from "../../ui/Stage.tsx";
import { Tickets } from "./CostTable.tsx";
import { describeMove } from "./Itinerary.tsx";
import { isUnderWay } from "./moves.ts";
import { legColors } from "./regions.ts";
import { cityName, tour } from "./state.ts";
import { words } from "./words/index.ts";

export const tourFacts = (): Partial<TourFacts> => tour.shown.value?.facts ?? {};

/** The moment in one sentence. */
export function caption(): string {
  const [t, { moment }, moves] = [words.value.tour, tourFacts(), tour.scene.value?.solution?.trip.moves ?? []];
  if (moment?.phase === "search") return t.searching(cityName(moment.source));
  const { choice } = tourFacts();
  if (choice) return words.value.order.choosing(choice.seen.length, cityName(choice.last));
  const move = moment?.phase === "travel" && moves[moment.moves - 1];
  if (move) return describeMove(move);
  return moment && moves[0] ? t.setOff(cityName(moves[0].from)) : "";
}

/** Gives a key's swatch the colours of the first legs. */
function Legs({ children }: { children: JSX.Element }): JSX.Element {
  const stripes = legColors.value.slice(1, 5).map((color, leg) => `${cssColor(color)} 0 ${25 * (leg + 1)}%`);
  return (
    <span class="leg-key" style={{ "--stripes": stripes.join() }}>
      {children}
    </span>
  );
}

export function Legend(): JSX.Element {
  const [t, { moment, search }] = [words.value, tourFacts()];
  const hint = tour.scene.value?.solution?.trip.moves.length === 0 ? t.game.finished : t.game.tapHint;
  const isAtRest = !moment || tour.shown.value?.step === tour.playback.length.value;
  return (
    <>
      {search ? (
        <>
          <Key mark="settled" label={t.legend.settled} value={search.settled} />
          <Key mark="frontier" label={t.legend.frontier} value={search.frontier} />
          <Key mark="current" label={t.legend.distance} value={search.explanation?.step.distance ?? 0} />
          <Key mark="states" label={t.tour.byTickets} />
          <span class="key">
            <i class="tag">
              7<Tickets count={2} />
            </i>
            {t.tour.tag}
          </span>
        </>
      ) : moment?.phase === "order" ? (
        <>
          <Legs>
            <Key mark="candidate" label={t.legend.candidate} value={moment.candidate?.cost} />
          </Legs>
          <Key mark="best" label={t.legend.best} value={moment.best?.cost} />
        </>
      ) : (
        <>
          <Key mark="card" label={t.legend.card} />
          <Legs>
            <Key mark="legs" label={t.tour.legs} />
          </Legs>
          <Key mark="by-road" label={t.legend.road} />
          <Key mark="by-train" label={t.legend.train} />
          {tour.scene.value?.solution?.shortcut && <Key mark="rival" label={t.legend.shortcut} />}
        </>
      )}
      <p class={`remark steady ${isAtRest && !explaining.value ? "advice" : ""}`} data-testid="caption">
        {isAtRest && !explaining.value ? (isUnderWay.value ? hint : t.tour.tapHint) : caption()}
      </p>
    </>
  );
}
