// How the shared explanation panels see a view's search, and the sentences that they say of it.
import type { Offer, SearchFacts } from "../../engine/protocol.ts";
import { words } from "../../i18n/index.ts";
import type { AnyView } from "../../state/view.ts";

export interface Lens<Place> {
  view: AnyView;
  facts: SearchFacts<Place>;
  name(place: Place): string;
  /** Marks a place on the canvas, or none. */
  point(place: Place | undefined): void;
  select(place: Place): void;
}

/** Why the search ends at this step or, while two fronts go on, how they have met so far. */
function standing<Place>({ facts: { ending, meeting, queue }, name }: Lens<Place>): string[] {
  const t = words.value.explain;
  const met = meeting ? [t.meeting(name(meeting.place), meeting.cost)] : [];
  if (ending === "met") return [...met, t.met(queue[0]?.distance ?? 0, meeting?.cost ?? 0)];
  return ending ? [...met, t.endings[ending]] : met;
}

/** What the step settled, and why that was next. */
export function sentence<Place>(lens: Lens<Place>): string {
  const [t, { explanation, algorithm }] = [words.value.explain, lens.facts];
  if (!explanation) return t.before;
  const { step, estimate } = explanation;
  const settle = algorithm === "astar" ? t.settleByEstimate : step.backward ? t.settleBackward : t.settle;
  return [settle(lens.name(step.place), step.distance, estimate), ...standing(lens)].join(" ");
}

/** The arithmetic of one offer, and what came of it. */
export function outcome<Place>({ facts }: Lens<Place>, { cost, total, previous, verdict }: Offer<Place>): string {
  const { n, explain } = words.value;
  const result = explain.verdicts[verdict](previous ?? 0);
  return verdict === "settled"
    ? result
    : `${n(facts.explanation?.step.distance ?? 0)} + ${n(cost)} = ${n(total)}: ${result}`;
}

/** The whole step, to be read aloud. */
export function narration<Place>(lens: Lens<Place>): string {
  const offers =
    lens.facts.explanation?.offers.map((offer) => `${lens.name(offer.place)}, ${outcome(lens, offer)}.`) ?? [];
  return [sentence(lens), ...offers].join(" ");
}

/** Faster than this, nobody can read each step. */
const READABLE_SPEED = 2;

/** The step in one line or, while the steps fly by, the rule that they all follow. */
export function oneLine<Place>(lens: Lens<Place> | undefined): string {
  if (!lens) return "";
  const { direction, speed } = lens.view.playback;
  return direction.value !== 0 && speed.value > READABLE_SPEED
    ? words.value.explain.rules[lens.facts.algorithm]
    : sentence(lens);
}
