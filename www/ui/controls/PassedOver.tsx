// The parts of an input that were not read as its data.
import type { JSX } from "preact";
import type { PassedOver as Part } from "../../engine/protocol.ts";
import { words } from "../../i18n/index.ts";

export function PassedOver({ parts }: { parts: Part[] }): JSX.Element | null {
  const t = words.value.passedOver;
  if (parts.length === 0) return null;
  return (
    <span class="passed-over" data-testid="passed-over">
      {t.name}
      {parts.map(({ kind, line, text }) => (
        <span>
          {" "}
          {t.kinds[kind]}, {t.line(line)}: <code>{text}</code>
        </span>
      ))}
    </span>
  );
}
