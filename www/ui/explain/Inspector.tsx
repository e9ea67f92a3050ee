// One cell or city as of the current step, with jumps to each event in its history.
import type { ComponentChildren, JSX } from "preact";
import type { Inspection } from "../../engine/protocol.ts";
import { ALGORITHMS } from "../../i18n/algorithms.ts";
import { words } from "../../i18n/index.ts";
import { Section } from "../controls/containers.tsx";
import { type Lens, printer } from "./lens.ts";

function Inspected<Place>({
  lens,
  node,
  cost,
}: {
  lens: Lens<Place>;
  node: Inspection<Place>;
  cost?: number;
}): JSX.Element {
  const [{ explain: t, legend }, n] = [words.value, lens.exact ?? printer(lens)];
  const { distance, estimate, key, parent, changes, settledAfter } = node;
  const { settled: taken, algorithm, terms, selectedOpen } = lens.facts;
  const { order } = ALGORITHMS[algorithm];
  const isSettled = settledAfter !== undefined && settledAfter <= taken;
  const isWaiting = terms.reopens ? selectedOpen : !isSettled;
  const state = distance === undefined ? "unseen" : isWaiting ? "frontier" : terms.reopens ? "taken" : "settled";
  const shown = (value: number | undefined): string => (value === undefined ? "—" : n(value));

  const figures = cost === undefined ? [] : [[t.cost, n(cost)]];
  if (order === "sum" || order === "estimate") figures.push(["g", shown(distance)], ["h", n(estimate)]);
  else figures.push([legend.distance, shown(distance)]);
  if (order === "sum") figures.push(["f", shown(key)]);
  if (order === "edges" || order === "round") figures.push([t.orders[order], shown(key)]);
  figures.push([t.parent, parent ? lens.name(parent) : "—"]);

  const events = changes.map((change, index): [string, number] => [
    (index === 0 ? t.discovered : t.improved)(n(change.distance)),
    change.taken,
  ]);
  if (settledAfter !== undefined) events.push([t.runHere, settledAfter]);
  return (
    <div class="inspected">
      <p>
        <b>{lens.name(node.place)}</b> · {t.states[state]}
        {lens.facts.algorithm === "bidirectional" && ` · ${node.backward ? t.fromGoal : t.fromStart}`}
      </p>
      <dl class="figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ul class="entries">
        {events.map(([text, step]) => (
          <li key={text}>
            <button
              type="button"
              class={`entry jump ${step > taken ? "settled" : ""}`}
              onClick={() => lens.view.playback.seek(lens.facts.offset + step)}
            >
              <span>{text}</span> <span>{t.step(lens.facts.offset + step)}</span>
            </button>
          </li>
        ))}
      </ul>
      {settledAfter === undefined && (
        <p class="note">{lens.facts.algorithm === "bidirectional" ? t.neverOnFront : t.never}</p>
      )}
    </div>
  );
}

interface Props<Place> {
  lens: Lens<Place> | undefined;
  cost?: number;
  /** Shown in place of a history. */
  note?: string;
  /** What can be done with the place. */
  children?: ComponentChildren;
}

export function Inspector<Place>({ lens, cost, note, children }: Props<Place>): JSX.Element {
  return (
    <Section open title={words.value.explain.inspector}>
      <div class="stack" data-testid="inspector">
        {note ? (
          <p class={`note ${note === words.value.explain.pick ? "unpicked" : ""}`}>{note}</p>
        ) : (
          lens?.facts.inspections.map((node) => <Inspected lens={lens} node={node} cost={cost} />)
        )}
        {children}
      </div>
    </Section>
  );
}
