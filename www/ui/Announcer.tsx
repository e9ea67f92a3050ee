// Speaks to screen readers once things have come to rest, so that playback is not a flood.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

const REST_MS = 500;

/** `text` is left out while there is nothing to say. */
export function Announcer({ text, name }: { text: string | undefined; name: string }): JSX.Element {
  const spoken = useSignal("");
  useEffect(() => {
    const timer = setTimeout(() => (spoken.value = text ?? ""), REST_MS);
    return () => clearTimeout(timer);
  }, [text, spoken]);
  return (
    <p class="unseen" aria-live="polite" data-announces={name}>
      {spoken}
    </p>
  );
}
