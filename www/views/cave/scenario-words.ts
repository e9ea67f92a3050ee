// The words of the jump to a scenario, and of the chart of steps. The Ukrainian is model-made.
import { inLanguage } from "../../i18n/index.ts";

const en = {
  number: "Scenario number",
  show: "Show",
  chart: "Steps against path length",
  length: "Path length",
  steps: "Steps",
  median: "Median steps",
  algorithm: "Algorithm",
  sampled: (rows: string): string =>
    `Rows sampled: ${rows}, from the shortest path to the longest. A dashed search may miss the shortest path.`,
  nothing: "No row has a path to measure.",
};

const uk: typeof en = {
  number: "Номер сценарію",
  show: "Показати",
  chart: "Кроки й довжина шляху",
  length: "Довжина шляху",
  steps: "Кроки",
  median: "Медіана кроків",
  algorithm: "Алгоритм",
  sampled: (rows) =>
    `Рядків у вибірці: ${rows}, від найкоротшого шляху до найдовшого. Пошук, показаний штрихами, може не знайти найкоротшого шляху.`,
  nothing: "Жоден рядок не має шляху, який можна виміряти.",
};

export const scenarioWords = inLanguage({ en, uk });
