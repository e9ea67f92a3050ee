import type { JSX } from "preact";
import { Button } from "../../ui/controls/buttons.tsx";
import { UndoButtons } from "../../ui/controls/UndoButtons.tsx";
import { type Brush, brush, chosenBrush, hasCostField, hasWalls, typedCost } from "./editing.ts";
import { cave } from "./state.ts";
import { words } from "./words/index.ts";

const BRUSHES: Brush[] = ["wall", 1, 2, 3, 4, 5, 6, 7, 8, 9];

function Brushes(): JSX.Element {
  const t = words.value.edit;
  return (
    <div class="brushes">
      <fieldset aria-label={t.brush}>
        {BRUSHES.map((choice) => (
          <Button
            key={choice}
            label={choice === "wall" ? t.wall : String(choice)}
            pressed={choice === brush.value}
            disabled={choice === "wall" && !hasWalls.value}
            onClick={() => ([typedCost.value, chosenBrush.value] = ["", choice])}
          />
        ))}
        {hasCostField.value && (
          <input
            type="number"
            min={0}
            value={typedCost.value}
            aria-label={t.cost}
            placeholder={words.value.explain.cost}
            onInput={(event) => (typedCost.value = event.currentTarget.value)}
          />
        )}
      </fieldset>
      <UndoButtons view={cave} />
      <span class="note">{hasWalls.value ? t.hint : t.tiledHint}</span>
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
        onClick={() => ([typedCost.value, chosenBrush.value] = ["", isEditing ? undefined : "wall"])}
      />
      {isEditing && <Brushes />}
    </>
  );
}
