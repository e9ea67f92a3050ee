// This translation is model-made.
import type { ExtraMove, Fault, FaultCause, LoggedMove, MoveDirection } from "../../../../engine/protocol.ts";
import { uk as shared } from "../../../../i18n/uk.ts";
import { suspicion } from "../../../../i18n/uk-debug.ts";
import { cellName, stateName } from "../../format.ts";
import { words as rulesWords } from "../../rules/words.ts";
import type { en } from "./en.ts";

const { n, count } = shared;
const ofLines = (total: number): string => count(total, { one: "рядка", other: "рядків" });

const DIRECTIONS: Record<MoveDirection, string> = {
  left: "ліворуч",
  up: "вгору",
  right: "праворуч",
  down: "вниз",
  "up-left": "вгору ліворуч",
  "up-right": "вгору праворуч",
  "down-right": "вниз праворуч",
  "down-left": "вниз ліворуч",
};

const EXTRA_MOVES: Record<ExtraMove, string> = {
  diagonal: "по діагоналі",
  "cut-corner": "повз кут стіни",
  "row-wrap": "з кінця рядка в наступний",
  "edge-wrap": "з одного краю на протилежний",
  wall: "крізь стіни",
};

const move = ({ direction, from, line }: LoggedMove): string =>
  `${direction ? DIRECTIONS[direction] : "далі"} з ${cellName(from)}${line ? `, яку ви взяли в рядку ${n(line)}` : ""}`;

function faultText(fault: Fault, hasDistances: boolean): string {
  const { line, found, expected, trueMove, missedMove, extraMove, illegalMove, wrongCost } = fault;
  const offered =
    found === undefined
      ? ", але туди не веде жоден хід із попередніх рядків"
      : `, коли попередні клітинки дають не менше за ${n(found)}`;
  const reasons: Record<FaultCause, string | undefined> = {
    "illegal-move":
      extraMove &&
      illegalMove &&
      `Ваш журнал відповідає пошуку, що ходить ${EXTRA_MOVES[extraMove]}, як-от з ${cellName(illegalMove.from)} у ${cellName(illegalMove.to)}.`,
    "wrong-cost":
      wrongCost &&
      `Схоже, ваша програма платить ${n(wrongCost.found)} за ${cellName(wrongCost.at)}, яка коштує ${n(wrongCost.expected)}.`,
    "missed-move":
      fault.suspects.length > 0
        ? undefined
        : `Жоден рядок вашого журналу не йде ${fault.unusedDirections.map((unused) => DIRECTIONS[unused]).join(" чи ")}.`,
    "out-of-order": hasDistances
      ? "Ваші рядки не впорядковані ні за відстанню, ні за відстанню з допустимою оцінкою."
      : "Отже, її взято зарано. Друкуйте й відстані, щоб побачити чому.",
  };
  const isEarlier = missedMove && cellName(missedMove.to) !== cellName(fault);
  return [
    fault.otherPuzzle &&
      `Схоже, це журнал для задачі «${rulesWords.value.puzzles[fault.otherPuzzle][0]}». Якщо так, виберіть її правила.`,
    `Рядок ${n(line)} бере ${stateName(fault)}${hasDistances && found !== undefined ? ` на відстані ${n(found)}` : offered}.`,
    expected === undefined
      ? "Туди не веде жоден шлях."
      : `Має бути ${n(expected)}${trueMove ? `, якщо піти ${move(trueMove)}` : ""}.`,
    isEarlier && `Раніше цей шлях іде ${move(missedMove)}.`,
    ...fault.suspects.map(({ id }) => suspicion(id)),
    ...fault.causes.map((cause) => reasons[cause]),
  ]
    .filter(Boolean)
    .join(" ");
}

export const uk: typeof en = {
  n,
  placeholder: "Відповідь, шлях, таблиця відстаней або журнал",
  example: "Спробувати журнал із помилкою",
  stop: "Завершити налагодження",
  compare: "Порівняти",
  forPart: (part) => `Для частини ${part}`,
  showPart: (part) => `Показати частину ${part}`,
  readAs: (parts) => `Прочитано як ${parts.join(", ")}.`,
  legend: { wrong: "Хибна відстань", wrongCost: "Хибна вартість" },
  manners: {
    fromOne: "з відліком від 1",
    reversed: "від цілі назад",
    startPaid: "з вартістю першої клітинки",
    toGoal: "з відстанями до цілі",
    fromGoal: "з пошуком від цілі",
    bidirectional: "з пошуком з обох кінців",
    withDirection: "з напрямками",
    withRun: "з довжинами відрізків",
    onPush: "з друком під час додавання в чергу",
    estimateIncluded: "з урахованою оцінкою A*",
  },
  number: {
    read: (answer, part) => `${n(answer)} як відповідь${part ? ` до частини ${part}` : ""}`,
    suspect: ({ id }) => suspicion(id),
    cause: "Це пояснює обидва числа, отже це й є причина.",
    off: (isHigh, difference) => `Ваше число ${isHigh ? "завелике" : "замале"} на ${n(difference)}.`,
    noPath: "Шляху взагалі немає.",
    noMatch: "Жодна з поширених помилок не дає цього числа.",
    cleared: "Жодна підозра не пояснює обох чисел, тож перший збіг був випадковим.",
    tryLog: "Журнал покаже рядок, у якому програма збивається.",
    draw: "Показати цей шлях",
    drawn: "Помаранчевий — шлях із цією помилкою; білий — правильний.",
    probe: "Одне число може збігтися випадково. Щоб переконатися, запустіть програму на цій пробній сітці.",
    copyProbe: "Копіювати сітку",
    saveProbe: "Зберегти",
    onProbe: "На пробній сітці вона видає",
  },
  work: {
    forms: {
      moves: "ходи",
      "column-row": "шлях із пар (x, y)",
      "row-column": "шлях із пар (рядок, стовпець)",
      indexes: "шлях із пласких індексів",
      distances: "таблицю відстаней",
      dictionary: "словник відстаней",
    },
    cell: (row, column) => `(рядок ${row}, стовпець ${column})`,
    rightPath: "Правильно: це один із найдешевших шляхів.",
    rightTable: "Правильно: усі відстані збігаються.",
    illegal: (move, from, to) => `Хід ${n(move)} недозволений: з ${from} не можна перейти в ${to}.`,
    detour: (move, place, cost) =>
      `Хід ${n(move)}, у ${place}, першим сходить з усіх найдешевших шляхів. Ваш шлях коштує ${n(cost)}.`,
    better: (place) => `Потрібний хід, позначений блакитним, веде в ${place}.`,
    short: (place) => `Ваш шлях іде правильно, але зупиняється в ${place}, не дійшовши до цілі.`,
    wrong: (place, found, expected) => `Найперша хибна відстань — у ${place}: у вас ${found}, а має бути ${expected}.`,
    unreached: "«не досягнуто»",
  },
  log: {
    form: (used, fields) => `журнал із ${ofLines(used)} вигляду «${fields}»`,
    posthoc: (used) => `трасу Posthoc із ${count(used, { one: "кроку", other: "кроків" })}`,
    index: "індекс",
    distance: "відстань",
    byOrder: "У ньому немає відстаней, тож перевірено лише порядок.",
    passedOver: (total) => `Пропущено рядків: ${n(total)}.`,
    fault: faultText,
    routes: "Помаранчевий — ваш шлях; блакитний — справжній.",
    goToFault: "Перейти до цього рядка",
    spread: (wrong, all) => `Як вона поширюється: ${n(wrong)} з ${ofLines(all)}`,
    showCosts: "Фарбувати за вартостями, які вона, схоже, бере",
    right: "Усі рядки правильні, аж до цілі.",
    rightSoFar: "Поки що хибних рядків немає, але журнал уривається до цілі.",
    tentative: (total) => `Клітинок із завеликою відстанню, яку ще можуть виправити: ${n(total)}.`,
    itsAnswer: "Відповідь, яку вона дає",
    rightAnswer: (answer) => `Її відповідь, ${n(answer)}, правильна.`,
    wrongAnswer: (answer, right) =>
      `Її відповідь — ${n(answer)}, але ${right === undefined ? "шляху немає" : `правильна — ${n(right)}`}.`,
    wrongGoal: (distance, right = 0) =>
      `Ваш журнал бере ціль на відстані ${n(distance)}, але правильна відповідь — ${n(right)}.`,
    shortLastRun: "Остання пряма закоротка, щоб там зупинитися. Перевіряйте її довжину й у цілі.",
    consistent: "Кожен рядок випливає з попередніх.",
    afterSearch: "Пошук правильний, тож помилка — після нього.",
    startPaid: "Ваші відстані починаються з вартості старту, яку правила не рахують. Починайте з 0.",
    startUnpaid: "Ваші відстані починаються з 0, а правила рахують і вартість старту.",
    asXy: "У вашому журналі спершу йде рядок. Тут клітинки названо як (x, y): спершу стовпець.",
    equals: (what, line, place) => `Це ${what}: див. рядок ${n(line)}, клітинка ${place}.`,
    ownNumbers: {
      goal: "відстань до цілі",
      "stale-goal": "відстань до цілі, яка не зараховується",
      "short-last-run": "відстань до цілі з останньою прямою, закороткою для зупинки",
      "goal-plus-start": "відстань до цілі разом із вартістю старту",
      "goal-plus-own-cost": "відстань до цілі, до якої ще раз додано її вартість",
      "beside-goal": "відстань до клітинки поруч із ціллю",
      "last-line": "відстань з останнього рядка",
      greatest: "найбільша відстань",
      "route-moves": "кількість ходів на шляху",
      "route-cells": "кількість клітинок на шляху",
      "line-count": "кількість рядків",
      "other-cell": "відстань до іншої клітинки",
    },
    before: "Ваша програма ще нічого не взяла.",
    takes: (line, place, distance) => `Рядок ${n(line)} бере ${place} на відстані ${n(distance)}.`,
    shouldBe: (expected) => (expected === undefined ? "Це хибно." : `Має бути ${n(expected)}.`),
    passing: (expected) => `Це не шкодить: інший рядок може дати справжню відстань, ${n(expected)}.`,
    isRight: "Це правильно.",
    follows: "Це випливає з попередніх рядків.",
  },
};
