// How an image's shades become cells. The grid follows the threshold as it is dragged.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { ImageOptions as Reading } from "../../../engine/protocol.ts";
import { Checkbox, Field, Select } from "../../../ui/controls/fields.tsx";
import { cave } from "../state.ts";
import { words } from "./words.ts";

/** The shade of unknown ground in a robot's map. */
const UNKNOWN = 205;

export function ImageOptions(): JSX.Element | null {
  const [t, { input }, used] = [words.value.image, cave.problem.value, cave.scene.value?.input.threshold];
  const drag = useRef<ReturnType<typeof cave.beginGesture> | undefined>(undefined);
  // They stay if the reading is refused, so that it can be changed back.
  if (used === undefined && (cave.scene.value || !input.image)) return null;
  const { threshold = used ?? UNKNOWN + 1, invert = false, costs = false } = input.image ?? {};
  const reading = (image: Reading): Partial<typeof cave.problem.value> => ({ input: { ...input, image } });

  function preview({ currentTarget: slider }: { currentTarget: HTMLInputElement }): void {
    drag.current ??= cave.beginGesture();
    drag.current(reading({ invert, threshold: slider.valueAsNumber }));
  }

  return (
    <fieldset class="stack image" aria-label={t.name}>
      <Select
        label={t.readAs}
        value={costs ? "costs" : "walls"}
        options={t.modes}
        onChange={(mode) => cave.commit(reading({ invert, costs: mode === "costs" }), "end")}
      />
      {!costs && (
        <Field label={t.threshold(threshold)}>
          {(id) => (
            <input
              id={id}
              type="range"
              min={0}
              max={255}
              value={threshold}
              onInput={preview}
              onChange={() => (drag.current = undefined)}
            />
          )}
        </Field>
      )}
      <Checkbox
        label={t.invert}
        checked={invert}
        onChange={(invert) => cave.commit(reading({ invert, costs }), "end")}
      />
      {!costs && <p class="note">{threshold > UNKNOWN ? t.unknown : t.known}</p>}
    </fieldset>
  );
}
