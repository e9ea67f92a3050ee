// The worker: it owns the engine and the pixels.
import { expose } from "comlink";
import init from "../package.ts";
import { openCave } from "./cave.ts";
import * as frames from "./frames.ts";
import { cancel, reportTo, toFailure } from "./jobs.ts";
import * as questions from "./questions.ts";
import * as scenarios from "./scenarios.ts";
import { checkBoard, countHands, deal, findCards, openTour, tourStepOf } from "./tour.ts";

const api = {
  ...{ cancel, reportTo, ...frames },
  ...{ openCave, ...questions, ...scenarios },
  ...{ openTour, tourStepOf, checkBoard, findCards, deal, countHands },
};

export type Api = typeof api;

/** Waits for the engine, and turns an error into data, since Comlink keeps only an error's message. */
function guarded(method: (...parameters: never[]) => unknown): (...parameters: never[]) => Promise<unknown> {
  return async (...parameters) => {
    try {
      await init();
      return await method(...parameters);
    } catch (thrown) {
      throw toFailure(thrown);
    }
  };
}

expose(Object.fromEntries(Object.entries(api).map(([name, method]) => [name, guarded(method)])));
