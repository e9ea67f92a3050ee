// How the shared explanation panels see a view's search, and the sentences that they say of it.
import type { Offer, SearchFacts } from "../../engine/protocol.ts";
import { ALGORITHMS, type Figures } from "../../i18n/algorithms.ts";
import { words } from "../../i18n/index.ts";
import { language } from "../../state/settings.ts";
import type { AnyView } from "../../state/view.ts";

export interface Lens<Place> {
  view: AnyView;
  facts: SearchFacts<Place>;
  name(place: Place): string;
  /** Prints a length, where two decimals may be too few. */
  number?(value: number): string;
  /** Prints every decimal, where `number` may cut some off. */
  exact?(value: number): string;
  /** Marks a place on the canvas, or none. */
  point(place: Place | undefined): void;
  select(place: Place): void;
}

export const printer = <Place>(lens: Lens<Place>): ((value: number) => string) => lens.number ?? words.value.n;

export function figures<Place>(
  lens: Lens<Place>,
  node: { place: Place; distance: number; estimate: number; key: number },
): Figures {
  const [n, { weight }] = [printer(lens), lens.facts.terms];
  const w = weight === 1 ? undefined : n(weight);
  return { place: lens.name(node.place), g: n(node.distance), h: n(node.estimate), w, key: n(node.key) };
}

/** Why the search ends at this step or, while two fronts go on, how they have met so far. */
function standing<Place>(lens: Lens<Place>): string[] {
  const [t, n, { ending, meeting, queue }] = [words.value.explain, printer(lens), lens.facts];
  const met = meeting ? [t.meeting(lens.name(meeting.place), n(meeting.cost))] : [];
  if (ending === "met") return [...met, t.met(n(queue[0]?.distance ?? 0), n(meeting?.cost ?? 0))];
  return ending ? [...met, t.endings[ending]] : met;
}

/** What the step took from the queue, and why that was next. */
export function sentence<Place>(lens: Lens<Place>): string {
  const [t, { explanation, algorithm }] = [words.value.explain, lens.facts];
  if (!explanation) return t.before;
  const { take, found } = ALGORITHMS[algorithm][language.value];
  const taken = take(figures(lens, { ...explanation.step, ...explanation }));
  const finds = found && !explanation.reachedGoal ? [found(explanation.offers.length)] : [];
  return [explanation.step.backward ? t.fromGoalSide(taken) : taken, ...finds, ...standing(lens)].join(" ");
}

/** The sum of an offer from a node at `distance`, and what came of it. */
export function arithmetic(n: (value: number) => string, distance: number, offer: Offer<unknown>): string {
  const { cost, total, previous, verdict } = offer;
  const result = words.value.explain.verdicts[verdict](n(previous ?? 0));
  const sum = `${n(distance)} ${cost < 0 ? "−" : "+"} ${n(Math.abs(cost))}`;
  return verdict === "settled" ? result : `${sum} = ${n(total)}: ${result}`;
}

export const outcome = <Place>(lens: Lens<Place>, offer: Offer<Place>): string =>
  arithmetic(printer(lens), lens.facts.explanation?.step.distance ?? 0, offer);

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
    ? ALGORITHMS[lens.facts.algorithm][language.value].rule
    : sentence(lens);
}
