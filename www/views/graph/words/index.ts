import { computed } from "@preact/signals";
import { inLanguage } from "../../../i18n/index.ts";
import { language } from "../../../state/settings.ts";
import { en } from "./en.ts";
import { uk } from "./uk.ts";

export const words = inLanguage({ en, uk });

const format = computed(() => new Intl.NumberFormat(language.value, { maximumFractionDigits: 18 }));

/** A length with all its decimals, since a graph's sums are exact. */
export const exact = (value: number): string => format.value.format(value).replace("-", "−");

/** Reads a length as `exact` prints it, or as it is typed. */
export const readNumber = (text: string): number =>
  Number(
    text
      .replace(/\s/g, "")
      .replace("−", "-")
      .replace(/,(?=\d{3}\b)/g, language.value === "en" ? "" : ".")
      .replace(",", "."),
  );
