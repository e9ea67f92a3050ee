// The legend changes with the phase, and a line under it says what is happening.
import type { JSX } from "preact";
import type { TourFacts } from "../../engine/protocol.ts";
import { cssColor } from "../../state/palette.ts";
import { explaining } from "../../state/view.ts";
import type { Commentary } from "../../ui/commentary.ts";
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

const isAtRest = (): boolean => !tourFacts().moment || tour.shown.value?.step === tour.playback.length.value;

function advice(): string {
  const t = words.value;
  if (!isUnderWay.value) return t.tour.tapHint;
  return tour.scene.value?.solution?.trip.moves.length === 0 ? t.game.finished : t.game.tapHint;
}

export function Remarks(): JSX.Element {
  return (
    <>
      {tourFacts().search && (
        <span class="key">
          <i class="tag">
            7<Tickets count={2} />
          </i>
          {words.value.tour.tag}
        </span>
      )}
      <p class="remark steady" data-testid="caption">
        {isAtRest() && !explaining.value ? advice() : caption()}
      </p>
    </>
  );
}

export const commentary: Commentary = {
  headline: () => [words.value.tour.headline, isUnderWay.value ? undefined : words.value.tour.invitation],
  conclusions: () => (isAtRest() ? [] : [caption()]),

  keys() {
    const [{ legend, tour: t }, { moment, search }] = [words.value, tourFacts()];
    if (search)
      return [
        { mark: "settled", label: legend.settled, value: search.settled },
        { mark: "frontier", label: legend.frontier, value: search.frontier },
        { mark: "current", label: legend.distance, value: search.explanation?.step.distance ?? 0 },
        { mark: "states", label: t.byTickets },
      ];
    const stripes = legColors.value.slice(1, 5).map((color, leg) => `${cssColor(color)} 0 ${25 * (leg + 1)}%`);
    const style = { "--stripes": stripes.join() };
    if (moment?.phase === "order")
      return [
        { mark: "candidate", style, label: legend.candidate, value: moment.candidate?.cost },
        { label: legend.best, value: moment.best?.cost },
      ];
    return [
      { mark: "card", label: legend.card },
      { mark: "legs", style, label: t.legs },
      { mark: "by-road", label: legend.road },
      { mark: "by-train", label: legend.train },
      tour.scene.value?.solution?.shortcut && { mark: "rival", label: legend.shortcut },
    ];
  },
};
