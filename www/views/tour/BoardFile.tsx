// A board of the user's own, and the way back to Ukraine.
import type { JSX } from "preact";
import { openFiles } from "../../state/opening.ts";
import { Button, FileButton } from "../../ui/controls/buttons.tsx";
import { Section } from "../../ui/controls/containers.tsx";
import { backToUkraine, board, tour } from "./state.ts";
import { words } from "./words/index.ts";

export function BoardFile(): JSX.Element {
  const [t, isOwn] = [words.value.tour, tour.problem.value.board !== undefined];
  return (
    <Section title={t.board}>
      {isOwn && board.value && (
        <p>{[board.value.name, t.cities(board.value.cities.length)].filter(Boolean).join(": ")}</p>
      )}
      <div class="row">
        <FileButton label={words.value.common.openFile} onFiles={openFiles} />
        {isOwn && <Button label={t.ukraine} onClick={backToUkraine} />}
      </div>
      <p class="note">{isOwn ? t.ownBoard : `${t.ownBoard} ${t.credits}`}</p>
    </Section>
  );
}
