// All that the page says of each algorithm, in both languages. One more algorithm is one more entry in `ALGORITHMS`.
// The Ukrainian is model-made.
import type { Algorithm, SearchEnd, SearchTerms, Verdict } from "../engine/protocol.ts";
import type { Language } from "../state/settings.ts";

/** What a step may do: be the one before the first, take a node, look beyond it, make an offer, or end the search. */
export type Happening = "setup" | "take" | "scan" | Verdict | SearchEnd;

/** A line of pseudocode, which lights up when any of `on` happens. */
export interface Line extends Record<Language, string> {
  depth: number;
  on: Happening[];
}

/** A node and its figures, as they are printed: distance, estimate, the estimate's weight if that is not 1, and key. */
export interface Figures {
  place: string;
  g: string;
  h: string;
  w?: string;
  key: string;
}

interface Wording {
  name: string;
  /** The rule that every step follows. */
  rule: string;
  /** Why a step took its node. */
  take(node: Figures): string;
  /** How many offers it made, where those are not simply to its neighbours. */
  found?(count: number): string;
}

interface Entry extends Record<Language, Wording> {
  /** What the queue is ordered by. */
  order: "distance" | "sum" | "estimate" | "edges" | "round";
  code(terms: SearchTerms): (Line | false)[];
}

const line = (depth: number, en: string, uk: string, ...on: Happening[]): Line => ({ depth, en, uk, on });

const ACCEPTED: Verdict[] = ["new", "better", "reopened"];
const OFFERED: Verdict[] = [...ACCEPTED, "no-better", "settled", "passed-over"];

const START = line(0, "queue ← start", "черга ← старт", "setup");
const LOOP = line(0, "while the queue is not empty", "поки черга не порожня", "exhausted");
const STOP = line(1, "if u is the goal, stop", "якщо u — ціль, стоп", "goal");
const EACH = line(1, "for each neighbour v of u", "для кожного сусіда v", ...OFFERED);
const POP_OLDEST = line(1, "u ← pop the oldest", "u ← узяти найдавнішу", "take");
const popLeast = (key: string): Line => line(1, `u ← pop the least ${key}`, `u ← узяти найменше ${key}`, "take");

/** Takes each better offer; with `settles`, only until its node has left the queue. */
const relax = (settles: boolean): (Line | false)[] => [
  settles && line(2, "if v is settled, skip it", "якщо v закрито, далі", "settled", "passed-over"),
  line(2, "if g[u] + cost < g[v]", "якщо g[u] + ціна < g[v]", ...ACCEPTED, "no-better", settles ? "new" : "settled"),
  line(3, "g[v] ← that; queue v", "оновити g[v]; v у чергу", ...ACCEPTED),
];

const KEEP_FIRST = [
  line(2, "if v was seen, skip it", "якщо v вже бачили, далі", "settled", "no-better", "passed-over"),
  line(2, "g[v] ← g[u] + cost; queue v", "g[v] ← g[u] + ціна; v у чергу", ...ACCEPTED),
];

const formula = (isWeighted: boolean): string => (isWeighted ? "g + w × h" : "g + h");
export const sum = ({ g, h, w }: Figures): string => `${g} + ${w ? `${w} × ` : ""}${h}`;
const f = (node: Figures): string => `f = ${formula(!!node.w)} = ${sum(node)} = ${node.key}`;

const dijkstra: Entry = {
  order: "distance",
  code: () => [START, LOOP, popLeast("g"), STOP, EACH, ...relax(true)],
  en: {
    name: "Dijkstra",
    rule: "Each step settles the waiting place that is nearest to the start.",
    take: ({ place, g }) => `Settle ${place} at distance ${g}: nothing in the queue is nearer.`,
  },
  uk: {
    name: "Дейкстра",
    rule: "Кожен крок закриває вершину з черги, найближчу до старту.",
    take: ({ place, g }) => `Закриваємо вершину ${place} на відстані ${g}: у черзі немає ближчої.`,
  },
};

export const ALGORITHMS: Record<Algorithm, Entry> = {
  dijkstra,
  astar: {
    order: "sum",
    code: ({ weight, reopens }) => [START, LOOP, popLeast(formula(weight !== 1)), STOP, EACH, ...relax(!reopens)],
    en: {
      name: "A*",
      rule: "Each step settles the waiting place with the least distance plus estimate.",
      take: (node) => `Settle ${node.place}: its ${f(node)} is the least in the queue.`,
    },
    uk: {
      name: "A*",
      rule: "Кожен крок закриває вершину з черги з найменшою сумою відстані й оцінки.",
      take: (node) => `Закриваємо вершину ${node.place}: її ${f(node)} найменше в черзі.`,
    },
  },
  bidirectional: {
    order: "distance",
    code: () => [
      line(0, "queue ← start, and goal in reverse", "черга ← старт і ціль навспак", "setup"),
      LOOP,
      popLeast("g"),
      EACH,
      ...relax(true),
      line(1, "if 2 × least g ≥ meeting, stop", "якщо 2 × мін. g ≥ зустрічі, стоп", "met"),
    ],
    en: {
      ...dijkstra.en,
      name: "Bidirectional",
      rule: "Two fronts grow, from the start and from the goal, until they meet.",
    },
    uk: { ...dijkstra.uk, name: "Двобічний", rule: "Два фронти ростуть, від старту й від цілі, доки не зустрінуться." },
  },
  bfs: {
    order: "edges",
    code: () => [START, LOOP, POP_OLDEST, STOP, EACH, ...KEEP_FIRST],
    en: {
      name: "Breadth-first",
      rule: "Each step takes the place that has waited longest, whatever it costs to reach.",
      take: ({ place, g, key }) =>
        `Take ${place}, at depth ${key}: it has waited longest. Its cost, ${g}, plays no part.`,
    },
    uk: {
      name: "Пошук у ширину",
      rule: "Кожен крок бере вершину, що чекає найдовше, хоч би скільки коштував шлях до неї.",
      take: ({ place, g, key }) =>
        `Беремо вершину ${place} на глибині ${key}: вона чекає найдовше. Її вартість, ${g}, не важить.`,
    },
  },
  greedy: {
    order: "estimate",
    code: () => [START, LOOP, popLeast("h"), STOP, EACH, ...KEEP_FIRST],
    en: {
      name: "Greedy",
      rule: "Each step takes the waiting place that looks nearest to the goal, whatever it costs to reach.",
      take: ({ place, g, h }) =>
        `Take ${place}: its estimate h = ${h} is the least in the queue. Its cost, ${g}, plays no part.`,
    },
    uk: {
      name: "Жадібний",
      rule: "Кожен крок бере вершину, що здається найближчою до цілі, хоч би скільки коштував шлях до неї.",
      take: ({ place, g, h }) =>
        `Беремо вершину ${place}: її оцінка h = ${h} найменша в черзі. Її вартість, ${g}, не важить.`,
    },
  },
  jps: {
    order: "sum",
    code: () => [
      START,
      LOOP,
      popLeast("g + h"),
      STOP,
      line(1, "scan on, and behind u's corner", "сканувати далі й за кут біля u", "scan"),
      line(1, "for each jump point v found", "для кожної точки стрибка v", ...OFFERED),
      ...relax(true),
    ],
    en: {
      name: "JPS",
      rule: "Jump point search scans in straight lines, and queues only the cells at corners.",
      take: (node) => `Take ${node.place}: its ${f(node)} is least.`,
      found: (count) =>
        count === 0 ? "Scans all end at walls." : `Scans find ${count} jump point${count === 1 ? "" : "s"}.`,
    },
    uk: {
      name: "JPS",
      rule: "Пошук точок стрибка сканує по прямих і ставить у чергу лише клітинки біля кутів.",
      take: (node) => `Беремо ${node.place}: ${f(node)} найменше.`,
      found: (count) => (count === 0 ? "Далі лише стіни." : `Точок стрибка далі: ${count}.`),
    },
  },
  "bellman-ford": {
    order: "round",
    code: () => [
      START,
      LOOP,
      POP_OLDEST,
      EACH,
      ...relax(false),
      line(1, "if parents form a cycle, stop", "якщо попередники в циклі, стоп", "negative-cycle"),
    ],
    en: {
      name: "Bellman-Ford",
      rule: "Each round tries again the edges out of every place that has improved, until none does.",
      take: ({ place, g, key }) => `Round ${key}: try the edges out of ${place}, whose distance has become ${g}.`,
    },
    uk: {
      name: "Беллман — Форд",
      rule: "Кожен раунд знову перевіряє ребра з усіх вершин, що покращилися, доки такі є.",
      take: ({ place, g, key }) => `Раунд ${key}: перевіряємо ребра з вершини ${place}, відстань якої стала ${g}.`,
    },
  },
};

export const ALGORITHM_IDS = Object.keys(ALGORITHMS) as Algorithm[];

export const algorithmNames = (language: Language): Record<Algorithm, string> =>
  Object.fromEntries(ALGORITHM_IDS.map((id) => [id, ALGORITHMS[id][language].name])) as Record<Algorithm, string>;
