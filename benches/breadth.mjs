// Every feature through the crate, the package and the page, at a usual size and at ten times it.
// `node benches/breadth.mjs PATTERN` runs only the rows whose names match.
import { execFileSync } from "node:child_process";
import { ROOT } from "../scripts/tools.mjs";
import { timeInPage } from "./breadth/page.mjs";
import { WORK } from "./breadth/work.mjs";
import { quantile, row, scratchFolder, table } from "./support.mjs";
import { launchBrowser, longTask } from "./tab.mjs";

const SIZES = [
  { factor: 1, rounds: 4 },
  { factor: 10, rounds: 3 },
];

using scratch = scratchFolder();
await using browser = await launchBrowser();

/** A new process for each job makes its first call cold, and its heap its own. */
const timeInProcess = (job, program, ...parameters) =>
  JSON.parse(execFileSync(program, [...parameters, JSON.stringify(job)], { cwd: ROOT }));

const short = (value) => Number(value.toPrecision(value < 100 ? 2 : 3));

function summary([[first, ...usual], large]) {
  const [warm, tenfold] = [usual, large].map((times) => quantile(times, 0.5));
  return `${[first, warm, tenfold].map(short).join(" / ")} (${Math.round(tenfold / warm)}x)`;
}

const title = "Every feature, in ms: first call / warm / at ten times the size (growth)";
table(title, "Work", "Size", "Crate", "Package", "Page", "Heap in MB", "Task over 50 ms");
for (const [name, task, size, make, { options = {}, fields = {}, printout } = {}] of WORK) {
  if (!name.match(process.argv[2])) continue;
  const cases = SIZES.map(({ factor, rounds }) => {
    const input = make(Math.round(Math.sqrt(factor * size)));
    return {
      rounds,
      input: scratch.save(`input-${factor}`, input),
      printout: scratch.save(`printout-${factor}`, `${printout?.(input) ?? ""}`),
    };
  });
  const [job, hasCamera] = [{ task, options, cases }, /pan|zoom/.test(task)];
  const crate = !hasCamera && timeInProcess(job, "cargo", "bench", "--quiet", "--locked", "--bench", "breadth", "--");
  const library = !hasCamera && timeInProcess(job, process.execPath, "benches/breadth/package.mjs");
  const page = await timeInPage(browser, job, fields);
  const times = [crate, library, page].map((result) => (result ? summary(result.times) : ""));
  const heaps = library ? library.heaps.map((bytes) => short(bytes / 1e6)).join(" / ") : "";
  row(name, size.toLocaleString("en"), ...times, heaps, longTask(page.longest));
}
