import type { JSX } from "preact";
import { words } from "../i18n/index.ts";
import { Dialog } from "./controls/containers.tsx";
import { listingKeys, SHORTCUTS } from "./keys.ts";

export function KeyList(): JSX.Element | null {
  const t = words.value;
  return listingKeys.value ? (
    <Dialog title={t.header.keys} onClose={() => (listingKeys.value = false)}>
      <dl class="keys">
        {SHORTCUTS.map(({ name, keys }) => (
          <div key={name}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{t.keys[name]}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  ) : null;
}
