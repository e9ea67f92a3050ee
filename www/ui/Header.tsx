import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { words } from "../i18n/index.ts";
import { chosenLanguage, chosenTheme, isDark, language, presenting } from "../state/settings.ts";
import { activeView } from "../state/view.ts";
import { Button } from "./controls/buttons.tsx";
import { GalleryButton } from "./Gallery.tsx";
import { listingKeys } from "./keys.ts";
import { pages } from "./pages.ts";
import { Share } from "./Share.tsx";

export function Header(): JSX.Element {
  const t = words.value.header;
  const sharing = useSignal(false);
  const otherLanguage = language.value === "uk" ? "en" : "uk";
  return (
    <header>
      <h1>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <rect width="24" height="24" rx="6" />
          <path d="M6 6v6h6v6h6" />
        </svg>
        <span>Pathscope</span>
      </h1>
      <nav aria-label={t.views}>
        {pages.map(({ view, title }) => (
          <a
            key={view.design.name}
            href={`#${view.design.name}`}
            aria-current={view === activeView.value ? "page" : undefined}
          >
            {title()}
          </a>
        ))}
      </nav>
      <GalleryButton />
      <button
        type="button"
        class="button square"
        lang={otherLanguage}
        title={t.otherLanguage}
        onClick={() => (chosenLanguage.value = otherLanguage)}
      >
        {t.otherLanguageShort}
      </button>
      <Button
        kind="icon"
        icon={isDark.value ? "sun" : "moon"}
        label={isDark.value ? t.light : t.dark}
        onClick={() => (chosenTheme.value = isDark.value ? "light" : "dark")}
      />
      <span class="wide-only">
        <Button
          kind="icon"
          icon="present"
          label={t.present}
          pressed={presenting.value}
          onClick={() => (presenting.value = !presenting.value)}
        />
        <Button kind="icon" icon="keys" label={t.keys} onClick={() => (listingKeys.value = true)} />
      </span>
      <Button kind="tool" icon="share" label={t.share} onClick={() => (sharing.value = true)} />
      {sharing.value && <Share onClose={() => (sharing.value = false)} />}
    </header>
  );
}
