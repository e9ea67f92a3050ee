// Trouble or news that belongs to no one input box. It stands until the user changes something.
import { effect, signal } from "@preact/signals";
import { crash } from "../engine/client.ts";
import type { Failure } from "../engine/protocol.ts";

export type NamedNotice =
  "damaged-link" | "newer-link" | "large-link" | "large-file" | "large-image" | "unreadable-file" | "no-clipboard";

/** A view's own notice. */
interface Worded {
  /** In the present language. */
  text(): string;
  /** Nothing has gone wrong. */
  isNews?: boolean;
}

export const notice = signal<Failure | NamedNotice | Worded | undefined>(undefined);

effect(() => {
  notice.value = crash.value;
});

/** Shows a refusal. A crash is shown already, and a cancellation needs no word. */
export function tell(failure: Failure): undefined {
  if (failure.kind === "input" || failure.kind === "missing-file") notice.value = failure;
}
