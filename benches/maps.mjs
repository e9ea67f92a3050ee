// Jump point search against A* on Moving AI maps: `node benches/maps.mjs FOLDER`, after `npm run build`.
// The folder holds .map files, each beside its .map.scen. Without one, a generated town is searched.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import init, { Grid, parseScenarios } from "../dist/package/pathscope.js";
import { ms, noise, quantile, row, table, townText } from "./support.mjs";
import { yardstick } from "./yardstick.mjs";

const ROWS = 60;
const ROUNDS = 9;

await init();

function published(folder) {
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const names = readdirSync(folder).filter((name) => name.endsWith(".map"));
  return names.map((name) => {
    const all = parseScenarios(read(`${name}.scen`));
    const rows = Array.from({ length: ROWS }, (_, index) => all[Math.floor(((index + 0.5) * all.length) / ROWS)]);
    return { name, text: read(name), rows };
  });
}

function town() {
  const crossing = (index, end) => ({ x: 8 * (noise(index, end) % 64), y: 8 * (noise(end, index + 2) % 64) });
  const rows = Array.from({ length: ROWS }, (_, index) => ({ start: crossing(index, 0), goal: crossing(index, 1) }));
  return { name: "town", text: townText(512), rows };
}

/** Processor time, which other work on the machine does not add to. */
function timed(task) {
  const began = process.cpuUsage();
  const result = task();
  const { user, system } = process.cpuUsage(began);
  return { time: (user + system) / 1000, result };
}

function search(map, { start, goal }, algorithm, scrubs) {
  const run = map.search({ algorithm, start, goal });
  if (scrubs) run.frontier(1);
  const { cost } = run;
  run.free();
  return cost;
}

const WAYS = [["astar"], ["jps"], ["jps", true]];
const cave = Uint8Array.from({ length: 500 * 500 }, (_, at) => 1 + (noise(at % 500, Math.floor(at / 500)) % 9));
const [yards, totals] = [[], WAYS.map(() => 0)];

table(`${ROWS} searches of each map`, "Map", "A*", "Jump points", "The same, with its index", "Speed");
for (const { name, text, rows } of process.argv[2] ? published(process.argv[2]) : [town()]) {
  const map = Grid.parse(text);
  const rounds = Array.from({ length: ROUNDS }, () => {
    yards.push(timed(() => yardstick(cave, 500, 500)).time);
    const found = WAYS.map((way) => timed(() => rows.map((ends) => search(map, ends, ...way))));
    if (new Set(found.map(({ result }) => result.join())).size > 1)
      throw new Error(`The searches of ${name} disagree.`);
    return found.map(({ time }) => time);
  });
  map.free();
  const times = WAYS.map((_, way) =>
    quantile(
      rounds.map((round) => round[way]),
      0.5,
    ),
  );
  for (const [way, time] of times.entries()) totals[way] += time;
  row(name, ...times.map(ms), `${(times[0] / times[1]).toFixed(0)}x`);
}
const yard = quantile(yards, 0.5);
row(
  `All, with Y = ${ms(yard)}`,
  ...totals.map((time) => `${(time / yard).toFixed(1)} Y`),
  `${(totals[0] / totals[1]).toFixed(0)}x`,
);
