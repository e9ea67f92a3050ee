// The legend changes with the phase, and a line under it says what is happening.
import type { JSX } from "preact";
import type { TourFacts } from "../../engine/protocol.ts";
import { explaining } from "../../state/view.ts";
import { Key } from "../../ui/Stage.tsx";
import { describeMove } from "./Itinerary.tsx";
import { cityName, tour } from "./state.ts";
import { words } from "./words/index.ts";

export const tourFacts = (): Partial<TourFacts> => tour.shown.value?.facts ?? {};

/** The moment in one sentence. */
export function caption(): string {
  const [t, { moment }, moves] = [words.value.tour, tourFacts(), tour.scene.value?.solution?.trip.moves ?? []];
  if (moment?.phase === "search") return t.searching(cityName(moment.source));
  if (moment?.phase === "order") return t.ordering(moment.cards);
  const move = moment && moves[moment.moves - 1];
  if (move) return describeMove(move);
  return moment && moves[0] ? t.setOff(cityName(moves[0].from)) : "";
}

export function Legend(): JSX.Element {
  const [t, { moment, search }] = [words.value, tourFacts()];
  const isAtRest = !moment || tour.shown.value?.step === tour.playback.length.value;
  return (
    <>
      {search ? (
        <>
          <Key mark="settled" label={t.legend.settled} value={search.settled} />
          <Key mark="frontier" label={t.legend.frontier} value={search.frontier} />
          <Key mark="current" label={t.legend.distance} value={search.explanation?.step.distance ?? 0} />
          <Key mark="states" label={t.tour.byTickets} />
        </>
      ) : moment?.phase === "order" ? (
        <>
          <Key mark="candidate" label={t.legend.candidate} value={moment.candidate?.cost} />
          <Key mark="road" label={t.legend.best} value={moment.best?.cost} />
        </>
      ) : (
        <>
          <Key mark="card" label={t.legend.card} />
          <Key mark="road" label={t.legend.road} />
          <Key mark="train" label={t.legend.train} />
          {tour.scene.value?.solution?.shortcut && <Key mark="rival" label={t.legend.shortcut} />}
        </>
      )}
      <p class="remark steady" data-testid="caption">
        {isAtRest && !explaining.value ? t.tour.tapHint : caption()}
      </p>
    </>
  );
}
