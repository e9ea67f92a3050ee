import type { JSX } from "preact";
import { words } from "../../i18n/index.ts";
import type { AnyView } from "../../state/view.ts";
import { Button } from "./buttons.tsx";

export function UndoButtons({ view }: { view: AnyView }): JSX.Element {
  const [t, { canUndo, canRedo }] = [words.value.common, view.history];
  return (
    <>
      <Button kind="icon" icon="undo" label={t.undo} disabled={!canUndo.value} onClick={() => view.travel("undo")} />
      <Button kind="icon" icon="redo" label={t.redo} disabled={!canRedo.value} onClick={() => view.travel("redo")} />
    </>
  );
}
