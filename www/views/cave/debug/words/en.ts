// The engine words its own suspects and faults in English, so those pass straight through.
import type { Fault, Finding, OwnNumberKind } from "../../../../engine/protocol.ts";
import { en as shared } from "../../../../i18n/en.ts";

const { n, count } = shared;
const lines = (total: number): string => count(total, { one: "line", other: "lines" });

export const en = {
  n,
  placeholder: "Its answer, its path, its table of distances, or a log",
  example: "Try a faulty log",
  stop: "Stop debugging",
  compare: "Compare",
  forPart: (part: number): string => `For part ${part}`,
  showPart: (part: number): string => `Show part ${part}`,
  readAs: (parts: string[]): string => `Read as ${parts.join(", ")}.`,
  legend: { wrong: "Wrong distance", wrongCost: "Wrong cost" },
  manners: {
    fromOne: "counted from 1",
    reversed: "from the goal back",
    startPaid: "with the first cell’s cost included",
    toGoal: "counted to the goal",
    fromGoal: "searching from the goal",
    bidirectional: "searching from both ends",
    withDirection: "with directions",
    withRun: "with the lengths of runs",
    onPush: "printed on queueing",
    estimateIncluded: "with A*’s estimate included",
  },
  number: {
    read: (answer: number, part?: number): string => `${n(answer)}, read as ${part ? `part ${part}’s` : "the"} answer`,
    suspect: (finding: Finding): string => finding.explanation,
    cause: "This fits both numbers, so it is the cause.",
    off: (isHigh: boolean, difference: number): string =>
      `Yours is too ${isHigh ? "high" : "low"} by ${n(difference)}.`,
    noPath: "There is no path at all.",
    noMatch: "No common mistake gives that number.",
    cleared: "No suspect gives both numbers, so the first match was chance.",
    tryLog: "A log will show the line where it goes wrong.",
    draw: "Draw this route",
    drawn: "Orange is the route that this gives, and white is the right one.",
    probe: "One number can match by chance. To be sure, run your program on this probe.",
    copyProbe: "Copy the probe",
    saveProbe: "Save it",
    onProbe: "On the probe it says",
  },
  work: {
    forms: {
      moves: "moves",
      "column-row": "a path of (x, y)",
      "row-column": "a path of (row, column)",
      indexes: "a path of flat indexes",
      distances: "a table of distances",
      dictionary: "a dictionary of distances",
    },
    cell: (row: number, column: number): string => `(row ${row}, column ${column})`,
    rightPath: "Right: that is a cheapest path.",
    rightTable: "Right: every distance is correct.",
    illegal: (move: number, from: string, to: string): string =>
      `Move ${n(move)} is illegal: there is no move from ${from} to ${to}.`,
    detour: (move: number, place: string, cost: number): string =>
      `Move ${n(move)}, to ${place}, is the first to leave every cheapest path. Your path costs ${n(cost)}.`,
    better: (place: string): string => `The move to make, drawn in blue, is to ${place}.`,
    short: (place: string): string => `Your path is on course, but stops at ${place}, before the goal.`,
    wrong: (place: string, found: string, expected: string): string =>
      `The earliest wrong distance is at ${place}: you have ${found}, and it should be ${expected}.`,
    unreached: "“not reached”",
  },
  log: {
    form: (used: number, fields: string): string => `a log of ${lines(used)}, each “${fields}”`,
    posthoc: (used: number): string => `a Posthoc trace of ${count(used, { one: "step", other: "steps" })}`,
    index: "index",
    distance: "distance",
    byOrder: "It has no distances, so only its order is judged.",
    passedOver: (total: number): string => `Passed over: ${lines(total)}.`,
    fault: (fault: Fault, _hasDistances: boolean): string => fault.explanation,
    routes: "Orange is your route, and blue is the true one.",
    goToFault: "Go to this line",
    spread: (wrong: number, all: number): string => `See how it spreads: ${n(wrong)} of ${lines(all)}`,
    showCosts: "Colour by the costs that it seems to use",
    right: "Every line is right, all the way to the goal.",
    rightSoFar: "No line is wrong so far, but the log stops before the goal.",
    tentative: (total: number): string => `Cells that are too far for now, and may yet be corrected: ${n(total)}.`,
    itsAnswer: "The answer that it gives",
    rightAnswer: (answer: number): string => `Its answer, ${n(answer)}, is right.`,
    wrongAnswer: (answer: number, right?: number): string =>
      `Its answer is ${n(answer)}, but ${right === undefined ? "there is no path" : `the right one is ${n(right)}`}.`,
    wrongGoal: (distance: number, right = 0): string =>
      `Your log takes the goal at ${n(distance)}, but the right answer is ${n(right)}.`,
    shortLastRun: "Its last run is too short to stop there. Check the run’s length at the goal too.",
    consistent: "Each line follows from the ones before it.",
    afterSearch: "The search is right, so the fault is after it.",
    startPaid: "Your distances begin at the start’s own cost, which the rules do not count. Begin at 0.",
    startUnpaid: "Your distances begin at 0, but the rules count the start’s own cost.",
    asXy: "Your log has the row first. Cells are named here as (x, y), with the column first.",
    equals: (what: string, line: number, place: string): string =>
      `That equals ${what}: see line ${n(line)}, at ${place}.`,
    ownNumbers: {
      goal: "the goal’s distance",
      "stale-goal": "a distance of the goal that does not count",
      "short-last-run": "the goal’s distance by a last run that is too short to stop",
      "goal-plus-start": "the goal’s distance plus the start’s cost",
      "goal-plus-own-cost": "the goal’s distance plus its own cost again",
      "beside-goal": "the distance of a cell beside the goal",
      "last-line": "the distance on the last line",
      greatest: "the greatest distance",
      "route-moves": "the number of moves on the path",
      "route-cells": "the number of cells on the path",
      "line-count": "the number of lines",
      "other-cell": "another cell’s distance",
    } satisfies Record<OwnNumberKind, string>,
    before: "Your program has taken nothing yet.",
    takes: (line: number, place: string, distance: number): string =>
      `Line ${n(line)} takes ${place} at ${n(distance)}.`,
    shouldBe: (expected?: number): string =>
      expected === undefined ? "That is wrong." : `It should be ${n(expected)}.`,
    passing: (expected: number): string => `That is harmless: another line may give the true ${n(expected)}.`,
    isRight: "That is right.",
    follows: "That follows from the lines before it.",
  },
};
