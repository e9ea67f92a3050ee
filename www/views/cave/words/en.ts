import { en as shared } from "../../../i18n/en.ts";

const { n, count, percent } = shared;

export const en = {
  ...shared,
  cave: {
    name: "Cave",
    ambiguous: "This grid has only zeros and one other value. Which cells are walls?",
    walls: (values: number[]): string =>
      values.length === 0
        ? "No walls: all are costs"
        : `${values.join(" and ")} ${values.length > 1 ? "are walls" : "is a wall"}`,
    painted: "Painted cells",
    ends: (start: string, goal: string): string => `From ${start} to ${goal}`,
    startCounted: "Start cell counted",
    reset: (what: string): string => `Reset: ${what}`,
    answers: "Answers",
    part: (part: number): string => `Part ${part}`,
    copy: ["Copy the first answer", "Copy the second answer"],
    noPartTwo: (reason: string): string => `No part 2. ${reason}`,
    input: "Puzzle input",
    placeholder: "Paste a grid here, or drop a file",
    headline: (names: string[], isChiton: boolean): string =>
      `${names.join(" and ")} ${names.length > 1 ? "search" : "searches"} ${isChiton ? "a Chiton cave" : "a grid"} for the shortest path.`,
    advice: "Paste your own, or drag the timeline.",
    adviceOwn: "Drag the timeline, or click a cell.",
    readAs: (width: number, height: number, format: string): string => `Read as ${n(width)} × ${n(height)} ${format}`,
    lostRows: (side: number): string => `That is one row. Were the line ends of ${side} × ${side} lost?`,
    fold: "Split it into rows",
    formats: { digits: "digits", matrix: "matrix of numbers", maze: "maze", heights: "heights", map: "Moving AI map" },
    random: "Random cave",
    size: "Size",
    seed: "Seed",
    generate: "Generate",
    shuffle: "New seed",
    search: "Algorithm and moves",
    dearer: (name: string, found: number, best: number): string =>
      `${name} misses the cheapest path: found ${n(found)}, best ${n(best)}.`,
    swept: "Scanned",
    standIn: "A* is shown instead.",
    besideLog: "Your program, beside the right search.",
    moves: "Moves",
    moveKinds: { four: "Four-way", eight: "Eight-way" },
    countStart: "Count the start cell",
    paneCounts: (settled: number, frontier: number): string => `${n(settled)} settled · ${n(frontier)} frontier`,
    saves: (name: string, share: number): string => `${name} settles ${percent(share)} fewer cells.`,
    savesFew: (name: string, cells: number): string =>
      `${name} settles only ${count(cells, { one: "cell", other: "cells" })} fewer.`,
    savesNothing: "Both settle the same number of cells.",
    weakEstimate: (least: number, mean: number): string =>
      `To stay exact, A* must assume that every cell ahead costs only ${n(least)}. The best path averages ${n(mean)} a cell, so that estimate rules out almost nothing.`,
    wideFronts: "Between far corners the two fronts must cover most of the grid before they meet.",
  },
  examples: {
    cave: [
      "Puzzle-sized cave",
      "Each digit is the cost of entering its cell. The frontier runs ahead where they are low.",
    ],
    teaching: ["Teaching grid", "Small enough to step through by hand. The best path has to go up."],
    open: ["A* on open ground", "Dijkstra spreads every way, and A* heads straight for the goal."],
    maze: ["A* in a maze", "Walls spoil the estimate, and A* still settles far fewer cells."],
    trap: ["A* in a trap", "A* fills the hollow that lies in its way before it goes round."],
    jumps: ["Jump points against A*", "Straight scans skip open ground, so only the cells at corners are queued."],
    scans: ["Jump point search (JPS)", "Step through the scans, and see each stop at a wall or just past a corner."],
  },
  edit: {
    name: "Edit",
    brush: "Brush",
    wall: "Wall",
    cost: "Cost to paint",
    badCost: (least: number, most: number): string => `A cost is a whole number from ${least} to ${n(most)}.`,
    tiledHint: "Drag to paint a cell and its copies. Walls are painted in part 1.",
    hint: "Drag to paint. Drag the ring or the square to move the start or goal.",
  },
  scenarios: {
    name: "Scenarios",
    needsMap: (map: string): string => `Open ${map} to run these scenarios.`,
    otherName: (map: string): string => `These rows name ${map}. The open grid has its size, but not its name.`,
    runAll: (total: number): string => `Run all ${n(total)}`,
    summary: (matches: number, done: number): string => `${n(matches)} of ${n(done)} match.`,
    notRun: (rest: number): string => `${n(rest)} not run yet.`,
    onlyFaults: "Only rows that do not match",
    columns: ["Row", "Published", "Ours"],
    show: (row: number): string => `Show scenario ${row}`,
    agreements: { differs: "differs", blocked: "blocked end", "other-map": "other map" },
    previous: "Previous rows",
    next: "Next rows",
    page: "Page of rows",
    close: "Close the scenarios",
  },
};
