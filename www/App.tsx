// The page's frame: header, notices and whichever view is open.
import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { words } from "./i18n/index.ts";
import { notice } from "./state/notices.ts";
import { cssColor, palette } from "./state/palette.ts";
import { embedded, isDark, language, presenting } from "./state/settings.ts";
import { activeView, explaining } from "./state/view.ts";
import { Button } from "./ui/controls/buttons.tsx";
import { failureText } from "./ui/controls/status.tsx";
import { Gallery } from "./ui/Gallery.tsx";
import { Header } from "./ui/Header.tsx";
import { KeyList } from "./ui/KeyList.tsx";
import { activePage } from "./ui/pages.ts";

function Notice(): JSX.Element | null {
  const [t, told] = [words.value, notice.value];
  if (!told) return null;
  const [text, isNews] =
    typeof told === "string" ? [t.notices[told]] : "kind" in told ? [failureText(told)] : [told.text(), told.isNews];
  return (
    <div class={`alert notice ${isNews ? "news" : ""}`} role="alert">
      <p>{text}</p>
      <Button kind="icon" icon="close" label={t.common.close} onClick={() => (notice.value = undefined)} />
    </div>
  );
}

function applySettings(): void {
  const root = document.documentElement;
  root.lang = language.value;
  root.dataset.theme = isDark.value ? "dark" : "light";
  root.classList.toggle("presenting", presenting.value);
  root.classList.toggle("embedded", embedded.value);
  for (const [name, color] of Object.entries(palette.value))
    root.style.setProperty(`--${name}`, [color].flat().map(cssColor).join());
}

/** The controls of a presentation show for this long after the pointer has moved. */
const AWAKE_MS = 2500;

function present(): (() => void) | undefined {
  if (!presenting.value) return undefined;
  // A race needs the whole width.
  explaining.value = (activeView.peek()?.world.peek()?.panes ?? 1) === 1;
  const [listening, { classList }] = [new AbortController(), document.documentElement];
  let timer: ReturnType<typeof setTimeout>;
  const wake = (): void => {
    classList.add("awake");
    clearTimeout(timer);
    timer = setTimeout(() => classList.remove("awake"), AWAKE_MS);
  };
  for (const type of ["pointermove", "pointerdown"]) addEventListener(type, wake, { signal: listening.signal });
  wake();
  return () => listening.abort();
}

export function App(): JSX.Element {
  const page = activePage();
  useSignalEffect(applySettings);
  useSignalEffect(present);
  return (
    <>
      {!embedded.value && <Header />}
      <main>
        {embedded.value && <h1 class="unseen">Pathscope</h1>}
        {page && <page.Content key={page.view.design.name} />}
        <Notice />
      </main>
      <KeyList />
      <Gallery />
    </>
  );
}
