// The engine's refusals in Ukrainian. The types make sure that none is left out.
import type { Cause, Refusal } from "../engine/protocol.ts";
import { DEBUG_CAUSES } from "./uk-debug.ts";
import { GRAPH_CAUSES } from "./uk-graph.ts";
import { JUMP_CAUSES } from "./uk-jump.ts";
import { RULE_CAUSES } from "./uk-rules.ts";

const PASTE = "Вставте рядки цифр, матрицю, лабіринт або мапу.";

const wallChoice = (walls: number[]) => `walls: [${walls.join(", ")}]${walls.length ? "" : ", якщо все це вартості"}`;

const CAUSES: { [Code in Cause["code"]]: (cause: Extract<Cause, { code: Code }>) => string } = {
  ...GRAPH_CAUSES,
  ...JUMP_CAUSES,
  ...DEBUG_CAUSES,
  ...RULE_CAUSES,
  empty: () => `Вхідні дані порожні. ${PASTE}`,
  "no-grid": () => `У вхідних даних є текст, але немає сітки. ${PASTE}`,
  "bad-cell": (c) => `${c.found} не є клітинкою. Клітинки цієї сітки: ${c.allowed}.`,
  "bad-number": (c) => `${c.found} не є цілим числом від 0 до 1 000 000.`,
  negative: (c) => `${c.found} — від’ємне число, а вартість не може бути від’ємною.`,
  "missing-cell": () => "Тут бракує клітинки.",
  "mixed-separators": () =>
    "У цьому рядку різні роздільники, тож число могло розпастися. Залиште один вид, без груп розрядів і дробів.",
  "row-length": (c) => `Довжина цього рядка — ${c.found}, а ширина сітки — ${c.expected}.`,
  "second-grid": () =>
    "Схоже, тут починається друга сітка або інші дані. Залиште одну сітку, без проміжків між рядками.",
  unclosed: () => "Цю дужку не закрито, тож сітку, можливо, обрізано.",
  "ambiguous-labels": (c) =>
    `Ці числа йдуть поспіль, тож можуть бути номерами. Якщо це номери, приберіть їх. Якщо вартості, додайте під сіткою рядок «width: ${c.width}».`,
  "ambiguous-walls": (c) =>
    `Сітку з нулів і ще одного значення можна прочитати по-різному. Укажіть параметром або останнім рядком, які значення є стінами: ${c.readings.map(wallChoice).join(" або ")}.`,
  "not-costs": (c) => `Схоже, ${c.found} позначає числа, які не є вартостями. Приберіть цей рядок або стовпець.`,
  "bad-setting": (c) => `Цей рядок не вдається використати. Запишіть його один раз, у вигляді «${c.example}».`,
  "bad-value": (c) =>
    `Рядок ${c.row}, стовпець ${c.column} (від 0) містить ${c.found}, а це не стіна й не ціле число від 0 до 1 000 000.`,
  "ragged-row": (c) => `Довжина рядка ${c.row} (від 0) — ${c.found}, а ширина сітки — ${c.expected}.`,
  "second-marker": (c) => `У лабіринті є друга позначка ${c.found}.`,
  "too-large": (c) => `Сітка ${c.width} × ${c.height} перевищує межу в 33 554 432 (2^25) клітинки.`,
  "bad-size": () => "Розмір має бути цілим числом, не меншим за 1.",
  "not-tileable": () => "Повторення плиток визначено лише для вартостей від 1 до 9, без стін.",
  outside: (c) => `(${c.x}, ${c.y}) лежить поза сіткою ${c.width} × ${c.height}.`,
  blocked: (c) => `(${c.x}, ${c.y}) — стіна, тож шлях не може там починатися чи закінчуватися.`,
  "map-type": (c) => `Мапи типу ${c.found} мають інший формат. Підтримується лише «type octile».`,
  "map-header": () => "Заголовок мапи — це рядки «type octile», «height N», «width N» і «map».",
  "map-height": (c) => `У заголовку вказано висоту ${c.expected}, а насправді вона ${c.found}.`,
  "scenario-file": () => "Це файл сценаріїв. Відкрийте його разом із мапою.",
  "board-file": () => "Це поле для подорожі, а не сітка. Відкрийте його як поле.",
  "scenario-version": () => "Файл сценаріїв починається з «version 1».",
  "scenario-row": () => "Сценарій — це група, мапа, ширина, висота, x та y старту, x та y цілі й довжина.",
  "bad-work": (c) => `${c.found} не є частиною шляху. Вставте координати, ходи на зразок RRDD або таблицю відстаней.`,
  "work-shape": (c) => `Ці числа не є ні парами координат, ні таблицею відстаней ${c.width} × ${c.height}.`,
  "board-json": () => "Файл поля не є правильним JSON.",
  "board-version": () => 'Цей випуск читає поля з "version": 1.',
  "repeated-key": (c) => `${c.entry} і ${c.other} означають те саме. Залиште щось одне.`,
  "expected-list": (c) => `${c.entry} має бути списком.`,
  "expected-text": (c) => `${c.entry} має бути непорожнім текстом.`,
  "expected-whole": (c) => `${c.entry} має бути цілим числом від ${c.least} до ${c.most}.`,
  "expected-degrees": (c) => `${c.entry} має бути числом від -${c.most} до ${c.most}.`,
  "city-count": (c) => `Поле має містити від 1 до 2000 міст, а тут їх ${c.found}.`,
  "repeated-city": (c) => `${c.entry} повторює назву ${c.found}.`,
  "no-such-end": (c) => `${c.entry} — це ${c.found}, але такого міста немає в списку.`,
  "unknown-city": (c) => `Міста ${c.found} немає. Можливо, ${c.suggestion}?`,
  "ambiguous-city": (c) => `${c.found} може означати ${c.first} або ${c.second}. Введіть назву точно.`,
  "card-count": (c) => `На руці має бути від 1 до 16 карток, а тут їх ${c.found}.`,
  unreachable: (c) => `Жодна подорож не охоплює місто ${c.city} разом з іншими картками.`,
  "no-way": (c) => `З міста ${c.from} до міста ${c.to} не веде ні дорога, ні потяг, на який ви маєте квиток.`,
  "no-regions": () => "Роздають по одній картці з кожного регіону, тож поле повинно мати від 1 до 16 регіонів.",
  "bad-node": (c) => `Вершини ${c.node} немає в графі; кількість його вершин — ${c.count}.`,
  overflow: () => "Відстань перевищує межу в 2^62 - 1.",
  "inconsistent-estimate": (c) => `На шляху до вершини ${c.node} оцінка спадає більше, ніж коштує ребро.`,
  "bad-estimate-weight": () => "Вага оцінки — це число від 0 до 1000, і вона є лише в A*.",
  "negative-edge": () => "Двобічний пошук не працює з від’ємними ребрами. Виберіть алгоритм Беллмана — Форда.",
  "too-many-revisits": () =>
    "Цей пошук надто часто повертається до вершин, щоб його записати. Візьміть менший граф або, якщо від’ємних ребер немає, алгоритм Дейкстри.",
  "jumps-need-grid": () => "Пошук точок стрибка сканує рядки й стовпці сітки. Для графа виберіть A*.",
};

export function refusal({ cause, line, column }: Refusal): string {
  const place = line === undefined ? "" : `Рядок ${line}, стовпець ${column}: `;
  return place + (CAUSES[cause.code] as (cause: Cause) => string)(cause);
}
