// The JavaScript side of bulk data: text into bytes, and plain objects out of flat arrays.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { distance: number }} Discovery */
/** @typedef {Discovery & { index: number, parent: Point | undefined, backward: boolean, heading?: string, discovered: Discovery[] }} Step */

const HEADINGS = ["left", "up", "right", "down", "horizontal", "vertical"];

const encoder = new TextEncoder();

/**
 * The generated bindings copy a string one character at a time, which takes longer than parsing it.
 * @param {string} text
 * @param {Uint8Array} target
 * @returns {number | undefined} How many bytes it takes, if they fit.
 */
export function writeUtf8(text, target) {
  const { read, written } = encoder.encodeInto(text, target);
  return read === text.length ? written : undefined;
}

/**
 * Whatever is neither a number nor a boolean becomes NaN, and so is refused with its place.
 * @param {unknown[] | Float64Array} list
 * @returns {Float64Array}
 */
export function toNumbers(list) {
  if (ArrayBuffer.isView(list) && typeof list[0] !== "bigint") return list;
  if (!Array.isArray(list) && !ArrayBuffer.isView(list))
    throw new TypeError("Expected an array of rows, or an array of numbers with a width.");
  const numbers = new Float64Array(list.length);
  for (let at = 0; at < list.length; at++) {
    const type = typeof list[at];
    numbers[at] = type === "number" || type === "boolean" || type === "bigint" ? Number(list[at]) : Number.NaN;
  }
  return numbers;
}

export function throwOutOfMemory() {
  const message = "Pathscope ran out of memory. Call free() on the grids and runs that you have finished with.";
  throw new RangeError(message, { cause: { code: "out-of-memory" } });
}

/**
 * @param {Uint32Array} coordinates
 * @returns {Point[]}
 */
export function toPoints(coordinates) {
  const points = [];
  for (let at = 0; at < coordinates.length; at += 2) {
    points.push({ x: coordinates[at], y: coordinates[at + 1] });
  }
  return points;
}

/**
 * @param {Uint32Array} numbers
 * @returns {[number, number][]}
 */
export function toPairs(numbers) {
  /** @type {[number, number][]} */
  const pairs = [];
  for (let at = 0; at < numbers.length; at += 2) pairs.push([numbers[at], numbers[at + 1]]);
  return pairs;
}

/**
 * @param {Float64Array} fields
 * @returns {Step[]}
 */
export function toSteps(fields) {
  const steps = [];
  for (let at = 0; at < fields.length;) {
    /** @type {Step} */
    const step = {
      index: fields[at] | 0,
      x: fields[at + 1] | 0,
      y: fields[at + 2] | 0,
      distance: fields[at + 3],
      parent: fields[at + 4] < 0 ? undefined : { x: fields[at + 4] | 0, y: fields[at + 5] | 0 },
      backward: fields[at + 6] === 1,
      discovered: [],
    };
    if (fields[at + 7] >= 0) step.heading = HEADINGS[fields[at + 7]];
    const count = fields[at + 8];
    for (at += 9; step.discovered.length < count; at += 3) {
      step.discovered.push({ x: fields[at] | 0, y: fields[at + 1] | 0, distance: fields[at + 2] });
    }
    steps.push(step);
  }
  return steps;
}

/**
 * Fetches steps in growing handfuls, and frees the search when the loop ends or breaks.
 * @param {{ take(count: number): Step[], free(): void }} search
 * @returns {Generator<Step, void>}
 */
export function* iterate(search) {
  try {
    for (let count = 1; ; count = Math.min(2 * count, 256)) {
      const steps = search.take(count);
      for (const step of steps) yield step;
      if (steps.length < count) return;
    }
  } finally {
    search.free();
  }
}
