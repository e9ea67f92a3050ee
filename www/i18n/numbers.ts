// Numbers and plurals in one language.
import { computed } from "@preact/signals";

export interface Numbers {
  /** With digit groups and at most two decimals. */
  n(value: number): string;
  /** The number followed by the form of a noun that suits it. */
  count(value: number, forms: Partial<Record<Intl.LDMLPluralRule, string>>): string;
  percent(share: number): string;
}

export function numbersIn(language: string): Numbers {
  const digits = { maximumFractionDigits: 2 };
  // Each is made on first use, since loading a language's rules takes milliseconds.
  const decimal = computed(() => new Intl.NumberFormat(language, digits));
  const plurals = computed(() => new Intl.PluralRules(language, digits));
  const percent = computed(() => new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 }));
  return {
    n: (value) => decimal.value.format(value),
    count: (value, forms) => `${decimal.value.format(value)} ${forms[plurals.value.select(value)] ?? forms.other}`,
    percent: (share) => percent.value.format(share),
  };
}
