// The cards in hand, and the ways to replace them.
import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Failure } from "../../engine/protocol.ts";
import { Button } from "../../ui/controls/buttons.tsx";
import { Field, Form } from "../../ui/controls/fields.tsx";
import { Refusal } from "../../ui/controls/status.tsx";
import { UndoButtons } from "../../ui/controls/UndoButtons.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { RegionMark } from "./ByRegion.tsx";
import { isMidGame, isUnderWay } from "./moves.ts";
import { SavedGame } from "./Players.tsx";
import { EXAMPLE_HAND, holds } from "./problem.ts";
import {
  askForCards,
  board,
  cards,
  changeTour,
  cityName,
  dealHand,
  lastScene,
  newGame,
  toggleCard,
  tour,
  withLocalNames,
} from "./state.ts";
import { words } from "./words/index.ts";

/** A refusal quotes the name at fault, which is all that it takes to find it in so short a text. */
function withoutPlace(failure: Failure): Failure {
  if (failure.kind !== "input") return failure;
  const message = failure.message.replace(/^Line \d+, column \d+: /, "");
  return { ...failure, message, line: undefined, column: undefined };
}

function CardList(): JSX.Element {
  const t = words.value.tour;
  const failure = useSignal<Failure | undefined>(undefined);
  useSignalEffect(() => {
    tour.problem.value;
    failure.value = undefined;
  });
  const box = useRef<HTMLTextAreaElement>(null);
  async function take(list: string): Promise<void> {
    try {
      const found = await askForCards({ findCards: list });
      if (found.length > 1 && !isMidGame.value) newGame(found);
      else if (found.length > 0) changeTour({ cards: [...new Set([...tour.problem.value.cards, ...found])] });
      // What has been typed meanwhile stays.
      if (box.current?.value.startsWith(list)) box.current.value = box.current.value.slice(list.length);
    } catch (thrown) {
      failure.value = withoutPlace(thrown as Failure);
    }
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    (event.currentTarget as HTMLTextAreaElement).form?.requestSubmit();
  }
  function onInput(event: Event): void {
    failure.value = undefined;
    if ((event as InputEvent).inputType === "insertFromPaste") take((event.currentTarget as HTMLTextAreaElement).value);
  }
  return (
    <>
      <Form onSubmit={(field) => take(field("list"))}>
        <Field label={t.list}>
          {(id) => (
            <textarea
              id={id}
              class="list"
              name="list"
              rows={1}
              ref={box}
              autocapitalize="words"
              enterkeyhint="done"
              spellcheck={false}
              placeholder={isMidGame.value ? t.addHint : t.listHint}
              onKeyDown={onKeyDown}
              onInput={onInput}
            />
          )}
        </Field>
        <Button label={t.setHand} />
      </Form>
      <Refusal failure={withLocalNames(failure.value)} />
    </>
  );
}

function Cards(): JSX.Element {
  const [t, left] = [words.value, lastScene.value?.standing?.cardsLeft];
  function drop({ currentTarget: chip }: { currentTarget: HTMLElement }, city: number): void {
    const heir = chip.nextElementSibling ?? chip.previousElementSibling ?? chip.parentElement;
    (heir as HTMLElement).focus({ preventScroll: true });
    toggleCard(city);
  }
  const visited = new Set(
    lastScene.value?.standing?.played.length ? cards.value.filter((city) => !left?.includes(city)) : [],
  );
  return (
    <fieldset class="chips hand" data-testid="hand" aria-label={t.tour.hand} tabIndex={-1}>
      {cards.value.map((city) => (
        <button
          key={city}
          type="button"
          class={`chip ${visited.has(city) ? "visited" : ""}`}
          aria-label={t.tour.drop(visited.has(city) ? t.game.visited(cityName(city)) : cityName(city))}
          onClick={(event) => drop(event, city)}
        >
          {visited.has(city) ? <Icon name="check" /> : <RegionMark region={board.value?.cities[city]?.region} />}
          <span>{cityName(city)}</span>
          <Icon name="close" />
        </button>
      ))}
    </fieldset>
  );
}

export function Hand(): JSX.Element {
  const t = words.value.tour;
  const isExample = !isUnderWay.value && holds(tour.problem.value, EXAMPLE_HAND);
  return (
    <div class="block stack">
      <div class="heading-row">
        <h2>{isExample ? t.exampleHand : t.hand}</h2>
        <Button kind="link" label={words.value.common.clear} onClick={() => newGame([])} />
        <UndoButtons view={tour} />
      </div>
      <Cards />
      <CardList />
      {!!board.value?.handCount && (
        <div class="row">
          <Button once icon="dice" label={t.deal} onClick={dealHand} />
        </div>
      )}
      <SavedGame />
    </div>
  );
}
