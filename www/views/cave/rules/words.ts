// The words for rules and images.
import type { Direction, Heading, Puzzle } from "../../../engine/protocol.ts";
import { en as english } from "../../../i18n/en.ts";
import { inLanguage } from "../../../i18n/index.ts";
import { uk as ukrainian } from "../../../i18n/uk.ts";

/** The arrows that the picture has, as text and never as emoji. */
const [ROW, COLUMN] = ["↔\ufe0e", "↕\ufe0e"];

const en = {
  rules: "Rules",
  plain: "No puzzle",
  own: "Your own",
  answer: "Cheapest path",
  useThem: "Use those rules",
  /** A name, the rules in a line, and what to watch in the example. */
  puzzles: {
    chiton: ["Chiton", "Pay for each cell entered. Part\u00a02 is tiled 5\u00a0×\u00a05.", ""],
    "hill-climb": [
      "Hill climb",
      "Climb at most one letter a move. Part 2 starts at any a.",
      "Cliffs block the way up, so the search has to find the ramp.",
    ],
    crucible: [
      "Crucible",
      "Go 1 to 3 cells between turns, and 4 to 10 in part 2.",
      "The path must keep turning. Zoom in to see two distances in each cell.",
    ],
    reindeer: [
      "Reindeer maze",
      "Start facing right. A turn costs 1,000. Part 2 counts the cells on any cheapest path.",
      "A turn costs as much as 1,000 moves, so the search goes a corridor at a time.",
    ],
    "path-sum": [
      "Path sum",
      "Project Euler 81: only right and down. Part 2 is 82: left column to right column, never left.",
      "Part 2 starts from the whole left column at once.",
    ],
  } satisfies Record<Puzzle, string[]>,
  directions: { left: "left", up: "up", right: "right", down: "down" } satisfies Record<Direction, string>,
  headings: {
    left: "facing left",
    up: "facing up",
    right: "facing right",
    down: "facing down",
    horizontal: ROW,
    vertical: COLUMN,
  } satisfies Record<Heading, string>,
  says: {
    cost: "Pay for each cell entered.",
    climb: (most: number): string => `A move costs 1, and climbs at most ${most}.`,
    turn: (cost: number): string => `A quarter turn costs ${english.n(cost)}.`,
    facing: (way: string): string => `Start facing ${way}.`,
    straight: (min: number, max?: number): string =>
      `Go ${max ? `${min} to ${max}` : `${min} or more`} cells between turns.`,
    without: (ways: string[]): string => `Never move ${ways.join(" or ")}.`,
    ends: (starts: number, goals: number): string => `Starts: ${english.n(starts)}. Goals: ${english.n(goals)}.`,
  },
  turnCost: "Cost of a turn",
  facing: "First facing",
  any: "Any",
  least: "Shortest run",
  most: "Longest run",
  climb: "Steepest climb",
  never: (way: string): string => `Never ${way}`,
  manyEnds: "For several ends, add a line such as “starts: 0, 0; 0, 1” or “goals: …” below the grid.",
  cheapest: "Show all cheapest paths",
  onCheapest: "On a cheapest path",
  axes: `Entered along ${ROW} a row, or ${COLUMN} a column`,
  height: (letter: string): string => `Height ${letter}`,
  image: {
    name: "Image",
    format: "image",
    readAs: "Read the image as",
    modes: { walls: "Walls: dark blocks", costs: "Costs: white 1, black 256" },
    threshold: (shade: number): string => `Threshold: darker than ${shade} is a wall`,
    invert: "Invert dark and light",
    unknown: "The grey that a robot has not seen (205) is blocked.",
    known: "The grey that a robot has not seen (205) is open.",
  },
};

const uk: typeof en = {
  rules: "Правила",
  plain: "Без задачі",
  own: "Власні",
  answer: "Найдешевший шлях",
  useThem: "Застосувати ці правила",
  puzzles: {
    chiton: ["Хітони", "Плата за вхід у клітинку. Частина 2 — це 5\u00a0×\u00a05 копій.", ""],
    "hill-climb": [
      "Сходження",
      "За хід — щонайбільше на літеру вгору. Частина 2 починається з будь-якої a.",
      "Кручі не пускають нагору, тож пошук мусить знайти підйом.",
    ],
    crucible: [
      "Тигель",
      "Між поворотами від 1 до 3 клітинок, а в частині 2 — від 4 до 10.",
      "Шлях мусить раз у раз повертати. Зблизька в кожній клітинці видно дві відстані.",
    ],
    reindeer: [
      "Оленячий лабіринт",
      "Старт у напрямку праворуч. Поворот коштує 1000. Частина 2 рахує клітинки всіх найдешевших шляхів.",
      "Поворот коштує як 1000 ходів, тож пошук проходить коридор за коридором.",
    ],
    "path-sum": [
      "Сума шляху",
      "Project Euler 81: лише праворуч і вниз. Частина 2 — задача 82: від лівого стовпця до правого, без ходів ліворуч.",
      "Частина 2 починається одразу з усього лівого стовпця.",
    ],
  },
  directions: { left: "ліворуч", up: "угору", right: "праворуч", down: "униз" },
  headings: {
    left: "ліворуч",
    up: "угору",
    right: "праворуч",
    down: "униз",
    horizontal: ROW,
    vertical: COLUMN,
  },
  says: {
    cost: "Плата за вхід у кожну клітинку.",
    climb: (most) => `Хід коштує 1 і піднімає щонайбільше на ${most}.`,
    turn: (cost) => `Чверть оберту коштує ${ukrainian.n(cost)}.`,
    facing: (way) => `Старт у напрямку ${way}.`,
    straight: (min, max) => `Клітинок між поворотами: від ${min}${max ? ` до ${max}` : ""}.`,
    without: (ways) => `Без ходів ${ways.join(" чи ")}.`,
    ends: (starts, goals) => `Стартів: ${ukrainian.n(starts)}. Цілей: ${ukrainian.n(goals)}.`,
  },
  turnCost: "Вартість повороту",
  facing: "Перший напрямок",
  any: "Будь-який",
  least: "Найкоротший відрізок",
  most: "Найдовший відрізок",
  climb: "Найкрутіший підйом",
  never: (way) => `Не ходити ${way}`,
  manyEnds: "Щоб мати кілька стартів чи цілей, додайте під сіткою рядок на зразок «starts: 0, 0; 0, 1» або «goals: …».",
  cheapest: "Показати всі найдешевші шляхи",
  onCheapest: "На найдешевшому шляху",
  axes: `Вхід уздовж ${ROW} рядка або ${COLUMN} стовпця`,
  height: (letter) => `Висота ${letter}`,
  image: {
    name: "Зображення",
    format: "зображення",
    readAs: "Читати зображення як",
    modes: { walls: "Стіни: темне не пускає", costs: "Вартості: біле 1, чорне 256" },
    threshold: (shade) => `Поріг: темніше за ${shade} — стіна`,
    invert: "Поміняти темне й світле",
    unknown: "Сіре, якого робот не бачив (205), закрито.",
    known: "Сіре, якого робот не бачив (205), відкрито.",
  },
};

export const words = inLanguage({ en, uk });
