// A step of a search in words, in pseudocode and as a queue.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ask } from "../../engine/client.ts";
import { ALGORITHMS, type Happening, sum } from "../../i18n/algorithms.ts";
import { words } from "../../i18n/index.ts";
import { tell } from "../../state/notices.ts";
import { language } from "../../state/settings.ts";
import { explaining } from "../../state/view.ts";
import { Button } from "../controls/buttons.tsx";
import { Section } from "../controls/containers.tsx";
import { Field, Form } from "../controls/fields.tsx";
import { glideTo } from "../scrolling.ts";
import { figures, type Lens, outcome, sentence } from "./lens.ts";

interface Props<Place> {
  lens: Lens<Place>;
}

/** A row that marks its place on the canvas while it is pointed at, and inspects it when pressed. */
function PlaceRow<Place>({
  lens,
  place,
  tone,
  children,
}: Props<Place> & { place: Place; tone?: string; children: ComponentChildren }): JSX.Element {
  const [enter, leave] = [() => lens.point(place), () => lens.point(undefined)];
  return (
    <li>
      <button
        type="button"
        class={`entry ${tone ?? ""}`}
        onPointerEnter={enter}
        onPointerLeave={leave}
        onFocus={enter}
        onBlur={leave}
        onClick={() => lens.select(place)}
      >
        <span>{lens.name(place)}</span> <span>{children}</span>
      </button>
    </li>
  );
}

export function Narration<Place>({ lens }: Props<Place>): JSX.Element {
  return (
    <div class="narration" data-testid="narration">
      <p>{sentence(lens)}</p>
      <ul class="entries">
        {lens.facts.explanation?.offers.map((offer) => (
          <PlaceRow lens={lens} place={offer.place} tone={offer.verdict}>
            {outcome(lens, offer)}
          </PlaceRow>
        ))}
      </ul>
    </div>
  );
}

function Pseudocode<Place>({ lens: { facts } }: Props<Place>): JSX.Element {
  const { algorithm, terms, explanation, ending } = facts;
  const happened: (Happening | undefined)[] = explanation
    ? [
        "take",
        explanation.reachedGoal ? undefined : "scan",
        ending,
        ...explanation.offers.map((offer) => offer.verdict),
      ]
    : ["setup", ending];
  return (
    <ol class="code" data-testid="pseudocode">
      {ALGORITHMS[algorithm].code(terms).map((line) => {
        if (!line) return undefined;
        const ran = line.on.some((happening) => happened.includes(happening));
        return (
          <li key={line.en} class={ran ? "ran" : undefined} style={{ "--depth": line.depth }}>
            {line[language.value]}
            {ran && <span class="unseen"> ({words.value.explain.ran})</span>}
          </li>
        );
      })}
    </ol>
  );
}

function Queue<Place>({ lens }: Props<Place>): JSX.Element {
  const [{ explain }, { queue, frontier, algorithm }] = [words.value, lens.facts];
  const { order } = ALGORITHMS[algorithm];
  return (
    <div class="queue" data-testid="queue">
      <ol class="entries">
        {queue.map((waiting) => {
          const node = figures(lens, waiting);
          return (
            <PlaceRow lens={lens} place={waiting.place}>
              {waiting.backward && `${explain.fromGoal} `}
              {order === "sum" && `${sum(node)} = `}
              {order === "estimate" && `g = ${node.g}, h = `}
              {(order === "edges" || order === "round") && `g = ${node.g}, ${explain.orders[order]} `}
              <b>{node.key}</b>
            </PlaceRow>
          );
        })}
      </ol>
      <p class="note">{explain.more(frontier - queue.length)}</p>
    </div>
  );
}

function RunToDistance<Place>({ lens }: Props<Place>): JSX.Element {
  const t = words.value;
  const { solved, pane, playback } = lens.view;
  const [session, step] = [solved.value?.id ?? 0, playback.step.value];
  // The word that it is too far stands only for the search and the step that it was said of.
  const tooFarAt = useSignal<string | undefined>(undefined);
  const here = [session, pane.value, step].join();

  async function run(field: (name: string) => string): Promise<void> {
    const target = await ask((engine) => engine.stepAtDistance(session, pane.value, step, Number(field("distance"))));
    tooFarAt.value = target === undefined ? here : undefined;
    if (target !== undefined) playback.seek(target);
  }

  return (
    <div class="block stack">
      <Form onSubmit={(field) => run(field).catch(tell)}>
        <Field label={t.explain.toDistance}>
          {(id) => (
            <input
              id={id}
              name="distance"
              type="number"
              min={0}
              step="any"
              required
              onInput={() => (tooFarAt.value = undefined)}
            />
          )}
        </Field>
        <Button label={t.common.go} />
      </Form>
      {tooFarAt.value === here && <p role="status">{t.explain.tooFar}</p>}
    </div>
  );
}

export function SearchDetails<Place>({ lens }: Props<Place>): JSX.Element {
  const t = words.value.explain;
  return (
    <>
      <Section open title={t.code}>
        <Pseudocode lens={lens} />
      </Section>
      <Section open title={t.queue}>
        <Queue lens={lens} />
      </Section>
      <RunToDistance lens={lens} />
    </>
  );
}

export function ExplainPanel({ step, children }: { step: number; children: ComponentChildren }): JSX.Element {
  const t = words.value;
  // In one column the panel opens below the screen, unless the picture moves to the top.
  useEffect(() => glideTo(".stage"), []);
  return (
    <section class="panel explain" aria-label={t.explain.name}>
      <div class="heading">
        <h2>{t.explain.step(step)}</h2>
        <Button kind="icon" icon="close" label={t.common.close} onClick={() => (explaining.value = false)} />
      </div>
      {children}
    </section>
  );
}
