// Lengths on a graph, as they are printed and typed.
import { computed } from "@preact/signals";
import { language } from "../../state/settings.ts";

/** Plain digits with too many decimals to take in: the part that matters, and the rest. */
export const LONG_DECIMALS = /^(?=.*\.\d{7})(-?0\.0*\d{3}|-?\d+\.\d{2})(\d+)$/;

const format = computed(() => new Intl.NumberFormat(language.value, { maximumFractionDigits: 18 }));

/** A length with all its decimals, since a graph's sums are exact. */
export const exact = (value: number): string => format.value.format(value).replace("-", "−");

/** A length as a program would print it. */
export const plain = (cost: number): string =>
  cost.toLocaleString("en", { useGrouping: false, maximumFractionDigits: 18 });

/** A length for a sentence. Long decimals are cut off, and an ellipsis says so. */
export function brief(value: number): string {
  const tail = plain(value).match(LONG_DECIMALS)?.[2];
  return tail ? `${exact(value).slice(0, -tail.length)}…` : exact(value);
}

/** Reads a length as `exact` prints it, or as it is typed. */
export const readNumber = (text: string): number =>
  Number(
    text
      .replace(/\s/g, "")
      .replace("−", "-")
      .replace(/,(?=\d{3}\b)/g, language.value === "en" ? "" : ".")
      .replace(",", "."),
  );
