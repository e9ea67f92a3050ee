// The parts of an input that were not read as its data.
import type { JSX } from "preact";
import { words } from "../../i18n/index.ts";

/** Parts with the same label share a line. */
export function PassedOver({ parts }: { parts: [label: string, text: string][] }): JSX.Element | null {
  if (parts.length === 0) return null;
  const lines = new Map<string, string[]>();
  for (const [label, text] of parts) lines.set(label, [...(lines.get(label) ?? []), text]);
  return (
    <span class="passed-over" data-testid="passed-over">
      {words.value.passedOver.name}
      {[...lines].map(([label, texts]) => (
        <span class={texts.length > 1 ? undefined : "single"}>
          {" "}
          {label} <code>{texts.join(", ")}</code>
        </span>
      ))}
    </span>
  );
}
