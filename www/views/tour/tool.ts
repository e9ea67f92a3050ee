// On the map a tap takes or drops a card or, while the explanation is open, inspects the city.
import type { Pair } from "../../state/camera.ts";
import { embedded } from "../../state/settings.ts";
import { bringIntoView } from "../../state/stage.ts";
import { explaining } from "../../state/view.ts";
import type { Tool, Touch } from "../../ui/gestures.ts";
import { board, cards, toggleCard, tour } from "./state.ts";

/** The city with the least score, which is given its offset from `from`. */
function bestCity(from: Pair, score: (across: number, down: number) => number, limit: number): number | undefined {
  const scores = board.value?.positions.map(([x, y]) => score(x - from[0], y - from[1])) ?? [];
  const least = Math.min(...scores);
  return least < limit ? scores.indexOf(least) : undefined;
}

const cityUnder = ({ at, reach }: Touch): number | undefined => bestCity(at, Math.hypot, reach * 1.3);

export const tourTool: Tool = {
  tap(touch) {
    const city = cityUnder(touch);
    if (explaining.value || embedded.value) tour.selected.value = city;
    else if (city !== undefined) toggleCard(city);
  },

  hover(touch) {
    tour.hovered.value = touch && cityUnder(touch);
    return tour.hovered.value === undefined ? "" : "pointer";
  },

  nudge([right, down]) {
    const [from, positions] = [tour.selected.value, board.value?.positions ?? []];
    // The nearest city that way, with those off to one side counting as farther.
    const score = (x: number, y: number): number =>
      x * right + y * down > 0 ? Math.hypot(x, y) + 2 * Math.abs(x * down - y * right) : Infinity;
    const next =
      from === undefined || !positions[from]
        ? (cards.value[0] ?? 0)
        : (bestCity(positions[from], score, Infinity) ?? from);
    tour.selected.value = next;
    if (positions[next]) bringIntoView(positions[next]);
  },

  act() {
    if (tour.selected.value !== undefined && board.value?.cities[tour.selected.value]) toggleCard(tour.selected.value);
  },
};
