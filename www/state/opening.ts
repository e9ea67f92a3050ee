// Sends each chosen or dropped file to where it belongs.
import { open } from "./cave.ts";
import { LARGEST_FILE, readText, sourceOf } from "./files.ts";
import { notice } from "./notices.ts";
import { scenarioFile } from "./scenarios.ts";
import { openBoard } from "./tour.ts";
import { activeView } from "./view.ts";

/** Far more than a board of 2,000 cities needs. */
const LARGEST_BOARD = 20_000_000;

async function isScenarioFile(file: File): Promise<boolean> {
  return /\.scen$/i.test(file.name) || /^\s*version\s+1(\.0)?\s*[\r\n]/.test(await readText(file.slice(0, 64)));
}

let latest: File[] | undefined;

export async function openFiles(files: File[]): Promise<void> {
  if (files.length === 0) return;
  latest = files;
  try {
    const isBoard = activeView.value === "tour" || /"cities"\s*:/.test(await readText(files[0].slice(0, 1024)));
    if (files.some((file) => file.size > (isBoard ? LARGEST_BOARD : LARGEST_FILE))) {
      notice.value = "large-file";
      return;
    }
    if (isBoard && activeView.value !== "tour") location.hash = "tour";
    if (isBoard) return await openBoard(await readText(files[0]));
    const read = await Promise.all(
      files.map(async (file) => ({ source: await sourceOf(file), isScenario: await isScenarioFile(file) })),
    );
    if (latest !== files) return;
    const [scenario, grid] = [read.find((file) => file.isScenario), read.find((file) => !file.isScenario)];
    if (grid) open(grid.source);
    if (scenario) scenarioFile.value = scenario.source;
  } catch {
    notice.value = "unreadable-file";
  }
}
