// Sets up what is missing, then runs every test: native, WebAssembly, package and page.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ensureTestTools, ROOT, run } from "./tools.mjs";

ensureTestTools();
run("cargo", "test", "--locked");
run("wasm-pack", "test", "--headless", "--chrome");
run("node", "scripts/build.mjs");
const packageTests = readdirSync(join(ROOT, "tests/package")).map((name) => `tests/package/${name}`);
run("node", "--test", "--test-reporter=spec", "--test-concurrency=1", ...packageTests);
run("playwright", "test", "--config", "tests/e2e");
