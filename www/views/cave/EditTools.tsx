import type { JSX } from "preact";
import { words } from "../../i18n/index.ts";
import { cave, history, travel } from "../../state/cave.ts";
import { type Brush, brush } from "../../state/editing.ts";
import { Button } from "../../ui/controls/buttons.tsx";

const BRUSHES: Brush[] = ["wall", 1, 2, 3, 4, 5, 6, 7, 8, 9];
const DEAREST = 1_000_000;

function Brushes(): JSX.Element {
  const t = words.value.edit;
  function onCost({ currentTarget: field }: { currentTarget: HTMLInputElement }): void {
    if (field.checkValidity()) brush.value = field.valueAsNumber;
  }
  return (
    <div class="brushes">
      <fieldset aria-label={t.brush}>
        {BRUSHES.map((choice) => (
          <Button
            key={choice}
            label={choice === "wall" ? t.wall : String(choice)}
            pressed={choice === brush.value}
            onClick={() => (brush.value = choice)}
          />
        ))}
        {cave.scene.value?.input.format === "matrix" && (
          <input
            type="number"
            min={0}
            max={DEAREST}
            required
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
