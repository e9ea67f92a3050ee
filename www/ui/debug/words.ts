// What every view's debugger says. The Ukrainian is model-made.
import { inLanguage } from "../../i18n/index.ts";

const en = {
  name: "Debug my program",
  label: "What it printed",
  run: "Debug",
  open: "From a file",
  addLine: "For a log, add this where you take from the queue:",
  language: "Language",
  copyLine: "Copy the line",
  yours: "Your program",
};

const uk: typeof en = {
  name: "Налагодити мою програму",
  label: "Що вона надрукувала",
  run: "Перевірити",
  open: "З файлу",
  addLine: "Для журналу додайте це там, де берете з черги:",
  language: "Мова",
  copyLine: "Копіювати рядок",
  yours: "Ваша програма",
};

export const words = inLanguage({ en, uk });
