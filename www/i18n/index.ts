import { computed, type ReadonlySignal } from "@preact/signals";
import { type Language, language } from "../state/settings.ts";
import { en } from "./en.ts";
import { uk } from "./uk.ts";

export const inLanguage = <Words>(all: Record<Language, Words>): ReadonlySignal<Words> =>
  computed(() => all[language.value]);

/** The words that all views share, in the chosen language. Each view adds its own to them. */
export const words = inLanguage({ en, uk });
