// The two questions of practice mode, and why an answer is wrong.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Choice, Exercise } from "../../engine/protocol.ts";
import { ALGORITHMS } from "../../i18n/algorithms.ts";
import { language } from "../../state/settings.ts";
import { explaining } from "../../state/view.ts";
import { Button, CopyButton } from "../../ui/controls/buttons.tsx";
import { Field, Form } from "../../ui/controls/fields.tsx";
import { arithmetic } from "../../ui/explain/lens.ts";
import { Narration } from "../../ui/explain/SearchPanel.tsx";
import { useRevealed } from "../../ui/scrolling.ts";
import { graphLens } from "./GraphExplain.tsx";
import { exact, readNumber } from "./numbers.ts";
import { advance, choice, choose, exercise, hasAdvanced, linkToPractice, practise } from "./practice.ts";
import { graph } from "./state.ts";
import { words } from "./words/index.ts";

function whyWrong({ node, key, mark }: Choice): string {
  const [t, entry] = [words.value.practice, ALGORITHMS[graph.scene.value?.runs[0].algorithm ?? "dijkstra"]];
  if (mark !== "later") return t[mark === "gone" ? "gone" : "unreached"](node);
  return `${t.later(node, t.keys[entry.order], exact(key ?? 0))} ${entry[language.value].rule}`;
}

function WhichNode({ choices }: Exercise): JSX.Element {
  const t = words.value.practice;
  return (
    <>
      <p>
        {hasAdvanced.value && <b class="right">{t.right} </b>}
        {t.which}
      </p>
      <div class="row">
        {choices.map(({ node }) => (
          <Button key={node} label={node} pressed={node === choice.value?.node} onClick={() => choose(node)} />
        ))}
      </div>
      {choice.value && (
        <p class="finding" role="status">
          {whyWrong(choice.value)}
        </p>
      )}
    </>
  );
}

function WhatBecomes({ node, distance, updates, choices }: Exercise): JSX.Element {
  const [t, wrong] = [words.value.practice, useSignal<string[]>([])];
  const ties = choices.filter((other) => other.mark === "right").map((other) => other.node);

  function check(field: (name: string) => string): void {
    const missed = updates.filter((update, index) => readNumber(field(`n${index}`)) !== update.distance);
    wrong.value = missed.map((update) => update.offer.place);
    if (missed.length === 0) advance(true);
  }

  return (
    <Form class="stack" onSubmit={check}>
      <p role="status">
        <b class="right">{t.right} </b>
        {ties.length > 1 && `${t.tie(ties.join(", "), node)} `}
        {updates.length > 0 ? t.becomes(node, exact(distance)) : t.nothing(node)}
      </p>
      <div class="updates">
        {updates.map(({ offer: { place } }, index) => (
          <Field key={place} label={place}>
            {(id) => (
              <input
                id={id}
                name={`n${index}`}
                required
                autocomplete="off"
                aria-invalid={wrong.value.includes(place)}
              />
            )}
          </Field>
        ))}
      </div>
      {updates
        .filter(({ offer }) => wrong.value.includes(offer.place))
        .map(({ offer }) => (
          <p key={offer.place} class="finding" role="status">
            {t.notThat(offer.place)} {arithmetic(exact, distance, offer)}.
          </p>
        ))}
      <div class="row">
        <Button kind="primary" label={updates.length > 0 ? t.check : t.next} />
        {wrong.value.length > 0 && <Button kind="link" label={t.skip} onClick={() => advance(false)} />}
      </div>
    </Form>
  );
}

export function Practice(): JSX.Element {
  const [t, { step, length }, lens] = [words.value, graph.playback, graphLens()];
  const [link, box] = [useSignal<string | undefined>(undefined), useRef<HTMLDivElement>(null)];
  const [problem, taken, answers] = [graph.problem.value, step.value, exercise.value];
  const isChosen = choice.value?.mark === "right";
  useEffect(() => void linkToPractice().then((made) => (link.value = made)), [problem, taken]);
  useRevealed(box, answers && `${answers.node} ${isChosen}`);
  // Each question replaces the control that had the focus.
  useEffect(() => {
    if (document.activeElement === document.body)
      box.current?.querySelector<HTMLElement>("input, button")?.focus({ preventScroll: true });
  }, [answers?.node, isChosen]);
  return (
    <section class="panel explain practice" aria-label={t.practice.name} data-testid="practice">
      <div class="heading">
        <h2>{t.practice.name}</h2>
        <Button kind="icon" icon="close" label={t.practice.leave} onClick={() => practise(false)} />
      </div>
      <div class="block stack" ref={box}>
        {answers && (isChosen ? <WhatBecomes key={answers.node} {...answers} /> : <WhichNode {...answers} />)}
        {taken === length.value && (
          <p class="finding good" role="status">
            {t.practice.done}
          </p>
        )}
      </div>
      {explaining.value && lens && <Narration lens={lens} />}
      <div class="block row">
        <Button label={t.practice.again} disabled={taken === 0} onClick={() => practise(true)} />
        <CopyButton labelled label={t.practice.link} text={link.value} />
      </div>
    </section>
  );
}
