import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { words } from "../../i18n/index.ts";
import { cave, history, travel } from "../../state/cave.ts";
import { type Brush, brush } from "../../state/editing.ts";
import { Button } from "../../ui/controls/buttons.tsx";

const BRUSHES: Brush[] = ["wall", 1, 2, 3, 4, 5, 6, 7, 8, 9];

function Brushes(): JSX.Element {
  const t = words.value.edit;
  const typed = useSignal("");
  /** A number that is no cost is taken too, so that the engine refuses it and nothing else is painted. */
  function onCost({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    [typed.value, brush.value] = [field.value, field.valueAsNumber];
  }
  return (
    <div class="brushes">
      <fieldset aria-label={t.brush}>
        {BRUSHES.map((choice) => (
          <Button
            key={choice}
            label={choice === "wall" ? t.wall : String(choice)}
            pressed={choice === brush.value}
            onClick={() => ([typed.value, brush.value] = ["", choice])}
          />
        ))}
        {cave.scene.value?.input.format === "matrix" && (
          <input
            type="number"
            min={0}
            value={typed.value}
            aria-label={t.cost}
            placeholder={words.value.explain.cost}
            onInput={onCost}
          />
        )}
      </fieldset>
      <Button
        kind="icon"
        icon="undo"
        label={t.undo}
        disabled={history.value.past.length === 0}
        onClick={() => travel("undo")}
      />
      <Button
        kind="icon"
        icon="redo"
        label={t.redo}
        disabled={history.value.future.length === 0}
        onClick={() => travel("redo")}
      />
      <span class="note">{t.hint}</span>
    </div>
  );
}

export function EditTools(): JSX.Element {
  const isEditing = brush.value !== undefined;
  return (
    <>
      <Button
        kind="tool"
        icon="edit"
        label={words.value.edit.name}
        pressed={isEditing}
        onClick={() => (brush.value = isEditing ? undefined : "wall")}
      />
      {isEditing && <Brushes />}
    </>
  );
}
