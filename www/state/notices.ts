// Trouble that belongs to no one input box.
import { effect, signal } from "@preact/signals";
import { crash } from "../engine/client.ts";
import type { Failure } from "../engine/protocol.ts";

export type Notice =
  | Failure
  | "damaged-link"
  | "newer-link"
  | "large-link"
  | "lost-file"
  | "large-file"
  | "unreadable-file"
  | "no-clipboard";

export const notice = signal<Notice | undefined>(undefined);

effect(() => {
  notice.value = crash.value;
});

/** Shows a refusal. A crash is shown already, and a cancellation needs no word. */
export function tell(failure: Failure): undefined {
  if (failure.kind === "input") notice.value = failure;
}
