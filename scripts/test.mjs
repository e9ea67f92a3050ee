// Sets up what is missing, then runs the tests: `npm test -- native wasm package page`, or all four.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stop } from "./packages.mjs";
import { CHROMIUM_FLAGS, ensureTestTools, findChromium, ROOT, run, WASM_TARGET } from "./tools.mjs";

function testWasm() {
  // Left to itself, the driver would start whichever Chrome it finds.
  const capabilities = join(ROOT, "target", "webdriver.json");
  const chrome = { binary: findChromium(), args: CHROMIUM_FLAGS };
  mkdirSync(join(ROOT, "target"), { recursive: true });
  writeFileSync(capabilities, JSON.stringify({ "goog:chromeOptions": chrome }));
  process.env.WASM_BINDGEN_TEST_WEBDRIVER_JSON = capabilities;
  // wasm-pack names the runner by its whole path, which Cargo splits at any space.
  const runner = `target.${WASM_TARGET}.runner="wasm-bindgen-test-runner"`;
  run("wasm-pack", "test", "--headless", "--chrome", "--config", runner);
}

const SUITES = ["native", "wasm", "package", "page"];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : SUITES;
if (!wanted.every((name) => SUITES.includes(name))) stop(`Choose among: ${SUITES.join(", ")}`);

ensureTestTools();
if (wanted.includes("native")) run("cargo", "test", "--locked");
if (wanted.includes("wasm")) testWasm();
if (wanted.includes("package") || wanted.includes("page")) run("node", "scripts/build.mjs");
if (wanted.includes("package")) run("node", "--test", "--test-concurrency=1", "tests/package/*.test.mjs");
if (wanted.includes("page")) run("playwright", "test", "--config", "tests/e2e");
