import { computed } from "@preact/signals";
import { language } from "../state/settings.ts";
import { en } from "./en.ts";
import { uk } from "./uk.ts";

/** The page's words in the chosen language. */
export const words = computed(() => (language.value === "uk" ? uk : en));
