// On the map a tap takes or drops a card. During a game it moves the player, and while the
// explanation is open it inspects the city.
import { embedded } from "../../state/settings.ts";
import { bringIntoView } from "../../state/stage.ts";
import { explaining } from "../../state/view.ts";
import type { Tool, Touch } from "../../ui/gestures.ts";
import { goToCity, isUnderWay } from "./moves.ts";
import { board, cards, isChoosing, toggleCard, tour } from "./state.ts";

/** The city with the least score, if that is under `limit`. */
function leastOf(scores: number[], limit: number): number | undefined {
  const least = Math.min(...scores);
  return least < limit ? scores.indexOf(least) : undefined;
}

/** The city whose mark or name is nearest. Only the very middle of a mark wins over a name that covers it. */
function cityUnder({ at: [x, y], reach }: Touch): number | undefined {
  const gaps = board.value?.positions.map((at) => Math.hypot(at[0] - x, at[1] - y) - reach / 8) ?? [];
  for (const { city, centre, half } of tour.shown.value?.facts.names ?? []) {
    const [across, down] = [x, y].map((at, axis) => Math.max(0, Math.abs(at - centre[axis]) - half[axis]));
    // Beside a name, a mark that is as near is likelier meant.
    gaps[city] = Math.min(gaps[city], 2 * Math.hypot(across, down));
  }
  return leastOf(gaps, reach * 1.2);
}

function choose(city: number): void {
  const name = board.value?.cities[city]?.name;
  if (name === undefined) return;
  if (!isChoosing.value && !isUnderWay.value) toggleCard(city);
  else if (isChoosing.value || tour.scene.value?.solution?.trip.moves.length !== 0) goToCity(name);
}

export const tourTool: Tool = {
  tap(touch) {
    const city = cityUnder(touch);
    if ((explaining.value && !isChoosing.value) || embedded.value) tour.selected.value = city;
    else if (city !== undefined) choose(city);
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
        : (leastOf(
            positions.map(([x, y]) => score(x - positions[from][0], y - positions[from][1])),
            Infinity,
          ) ?? from);
    tour.selected.value = next;
    if (positions[next]) bringIntoView(positions[next]);
  },

  act() {
    if (tour.selected.value !== undefined) choose(tour.selected.value);
  },
};
