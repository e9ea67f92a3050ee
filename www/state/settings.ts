// The user's preferences. Language and theme are remembered in this browser.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";

export type Language = "en" | "uk";

const STORAGE_KEY = "pathscope.settings";
const VERSION = 1;

function matches(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const state = signal(media.matches);
  media.addEventListener("change", () => {
    state.value = media.matches;
  });
  return state;
}

/** Runs `use`, unless the browser forbids storage, as it may in an embedded page. */
export function ifStorable<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const saved = ifStorable(() => JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}"));
const stored: { language?: Language; theme?: string } = saved?.version === VERSION ? saved : {};

export const chosenLanguage = signal(stored.language);
export const chosenTheme = signal(stored.theme);

const prefersDark = matches("(prefers-color-scheme: dark)");
const browserLanguage = navigator.languages.find((tag) => /^(en|uk)\b/.test(tag))?.slice(0, 2);

export const language = computed<Language>(() => ((chosenLanguage.value ?? browserLanguage) === "uk" ? "uk" : "en"));
export const isDark = computed(() => (chosenTheme.value ? chosenTheme.value === "dark" : prefersDark.value));
/** Whether the page is one scrolling column. */
export const isNarrow = matches("(width < 860px)");
export const reducedMotion = matches("(prefers-reduced-motion: reduce)");

/** Large type, for a projector. */
export const presenting = signal(false);

/** Only the canvas and the timeline, for a blog or a slide. */
export const embedded = signal(false);

effect(() => {
  const choices = { language: chosenLanguage.value, theme: chosenTheme.value };
  if (choices.language || choices.theme) {
    ifStorable(() => localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: VERSION, ...choices })));
  }
});
