// How the shared explanation panels see a view's search, and the sentences that they say of it.
import type { Algorithm, Offer, SearchFacts } from "../../engine/protocol.ts";
import { words } from "../../i18n/index.ts";
import type { Playback } from "../../state/playback.ts";

export interface Lens<Place> {
  facts: SearchFacts<Place>;
  algorithm: Algorithm;
  playback: Playback;
  /** The timeline's step at which this search begins. */
  offset: number;
  /** Why the search ends, if this is its last step. */
  ending?: "goal" | "met" | "exhausted";
  name(place: Place): string;
  /** Marks a place on the canvas, or none. */
  point(place: Place | undefined): void;
  select(place: Place): void;
  stepsToDistance(distance: number): Promise<number | undefined>;
}

/** What the step settled, and why that was next. */
export function sentence<Place>({ facts, algorithm, name, ending }: Lens<Place>): string {
  const t = words.value.explain;
  if (!facts.explanation) return t.before;
  const { step, estimate } = facts.explanation;
  const settle = algorithm === "astar" ? t.settleByEstimate : step.backward ? t.settleBackward : t.settle;
  return settle(name(step.place), step.distance, estimate) + (ending ? ` ${t.endings[ending]}` : "");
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
