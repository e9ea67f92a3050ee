// Runs the benchmarks and prints them as tables: `npm run bench -- package page crate breadth`, or all four.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ensureBuildTools, ensureChromium, ROOT, run } from "./tools.mjs";

/** Runs criterion, and sets its medians side by side. */
function crate() {
  run("cargo", "bench", "--locked", "--bench", "roads");
  const results = join(ROOT, "target", "criterion");
  rmSync(results, { recursive: true, force: true });
  process.env.CRITERION_HOME = results;
  run("cargo", "bench", "--locked", "--bench", "peers", "--", "--quiet");
  console.log(
    "\nThe crate, in ms\n\n| Work | pathscope | pathfinding | petgraph | Speed |\n| --- | --- | --- | --- | --- |",
  );
  for (const group of readdirSync(results)) {
    const [ours, ...peers] = ["pathscope", "pathfinding", "petgraph"].map((name) => {
      if (!readdirSync(join(results, group)).includes(name)) return Infinity;
      return (
        JSON.parse(readFileSync(join(results, group, name, "new", "estimates.json"), "utf8")).median.point_estimate /
        1e6
      );
    });
    const cells = [ours, ...peers, Math.min(...peers) / ours].map((value) =>
      value < Infinity ? Number(value.toPrecision(3)) : "",
    );
    console.log(`| ${group} | ${cells.join(" | ")}${cells[3] && "x"} |`);
  }
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : ["package", "page", "crate", "breadth"];
ensureBuildTools();
run("node", "scripts/build.mjs");
if (wanted.includes("package"))
  for (const name of ["package", "rules", "maps", "graphs"]) run("node", `benches/${name}.mjs`);
for (const name of ["page", "breadth"].filter((name) => wanted.includes(name))) {
  ensureChromium();
  run("node", `benches/${name}.mjs`);
}
if (wanted.includes("crate")) crate();
