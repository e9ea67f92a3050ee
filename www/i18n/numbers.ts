// Numbers and plurals in one language.

export interface Numbers {
  /** With digit groups and at most two decimals. */
  n(value: number): string;
  /** The number followed by the form of a noun that suits it. */
  count(value: number, forms: Partial<Record<Intl.LDMLPluralRule, string>>): string;
  percent(share: number): string;
}

export function numbersIn(language: string): Numbers {
  const digits = { maximumFractionDigits: 2 };
  const [decimal, plurals] = [new Intl.NumberFormat(language, digits), new Intl.PluralRules(language, digits)];
  return {
    n: decimal.format,
    count: (value, forms) => `${decimal.format(value)} ${forms[plurals.select(value)] ?? forms.other}`,
    percent: new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 }).format,
  };
}
