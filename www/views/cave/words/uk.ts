// This translation is model-made.
import { uk as shared } from "../../../i18n/uk.ts";
import type { en } from "./en.ts";

const { n, count, percent } = shared;

export const uk: typeof en = {
  ...shared,
  cave: {
    name: "Печера",
    ambiguous: "У цій сітці лише нулі та ще одне значення. Які клітинки є стінами?",
    walls: (values) =>
      values.length === 0
        ? "Без стін: усе це вартості"
        : `${values.join(" і ")} — ${values.length > 1 ? "стіни" : "стіна"}`,
    painted: "Зафарбовані клітинки",
    ends: (start, goal) => `Від ${start} до ${goal}`,
    startCounted: "Зі стартовою клітинкою",
    reset: (what) => `Скинути: ${what}`,
    answers: "Відповіді",
    part: (part) => `Частина ${part}`,
    copy: ["Копіювати першу відповідь", "Копіювати другу відповідь"],
    noPath: "Шляху немає",
    noPartTwo: (reason) => `Другої частини немає. ${reason}`,
    input: "Вхідні дані",
    placeholder: "Вставте сітку або перетягніть файл",
    examples: "Приклади",
    presets: {
      teaching: "Навчальна сітка",
      cave: "Печера, як у задачі",
      open: "A* на рівнині",
      maze: "A* в лабіринті",
      trap: "A* в пастці",
    },
    large: (name) => `${name}: завеликий обсяг для цього поля. Вставте сюди інші дані, щоб замінити.`,
    theInput: "Вхідні дані",
    readAs: (width, height, format) => `Прочитано як ${format} ${n(width)} × ${n(height)}`,
    lostRows: (side) => `Це один рядок. Можливо, це сітка ${side} × ${side} без розривів рядків?`,
    fold: "Розбити на рядки",
    formats: { digits: "цифри", matrix: "матрицю чисел", maze: "лабіринт", map: "мапу Moving AI" },
    random: "Випадкова печера",
    size: "Розмір",
    seed: "Зерно",
    generate: "Створити",
    shuffle: "Нове зерно",
    search: "Алгоритм і ходи",
    algorithm: "Алгоритм",
    alone: "Без порівняння",
    versus: "Порівняти з",
    moves: "Ходи",
    moveKinds: { four: "У 4 боки", eight: "У 8 боків" },
    countStart: "Рахувати стартову клітинку",
    paneCounts: (settled, frontier) => `закрито ${n(settled)} · фронт ${n(frontier)}`,
    saves: (name, share) => `${name} закриває на ${percent(share)} менше клітинок.`,
    savesFew: (name, cells) =>
      `${name} закриває лише на ${count(cells, { one: "клітинку", few: "клітинки", other: "клітинок" })} менше.`,
    savesNothing: "Обидва закривають однакову кількість клітинок.",
    weakEstimate: (least, mean) =>
      `Щоб лишатися точним, A* мусить вважати, що кожна клітинка попереду коштує лише ${n(least)}. На найкращому шляху в середньому ${n(mean)} за клітинку, тож така оцінка майже нічого не відсікає.`,
    wideFronts: "Між далекими кутами два фронти мусять укрити більшу частину сітки, перш ніж зустрінуться.",
  },
  edit: {
    name: "Редагувати",
    brush: "Пензель",
    wall: "Стіна",
    cost: "Вартість для пензля",
    badCost: (most) => `Вартість — це ціле число від 0 до ${n(most)}.`,
    tiledHint: "Тягніть, щоб зафарбувати клітинку та її копії. Стіни малюють у частині 1.",
    hint: "Тягніть, щоб малювати. Перетягніть коло чи квадрат, щоб пересунути старт або ціль.",
    startHere: "Старт тут",
    goalHere: "Ціль тут",
  },
  scenarios: {
    name: "Сценарії",
    needsMap: (map) => `Відкрийте ${map}, щоб запустити ці сценарії.`,
    otherName: (map) => `У цих рядках вказано ${map}. Відкрита сітка має такий самий розмір, але іншу назву.`,
    runAll: (total) => `Запустити всі (${n(total)})`,
    summary: (matches, done) => `Збігів: ${n(matches)} з ${n(done)}.`,
    notRun: (rest) => `Ще не запущено: ${n(rest)}.`,
    onlyFaults: "Лише рядки без збігу",
    columns: ["Рядок", "Опубліковано", "У нас"],
    show: (row) => `Показати сценарій ${row}`,
    agreements: { differs: "не збігається", blocked: "кінець у стіні", "other-map": "інша мапа" },
    previous: "Попередні рядки",
    next: "Наступні рядки",
    page: "Сторінка рядків",
    close: "Закрити сценарії",
  },
};
