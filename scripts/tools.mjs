// Finds the tools that the project needs, and installs the missing ones in the user's cache.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const WASM_TARGET = "wasm32-unknown-unknown";

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "pathscope");
const CONDA_RUST = "1.96.0";

/** @param {string} folder */
function prependToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}
prependToPath(join(CACHE, "bin"));
prependToPath(join(ROOT, "node_modules", ".bin"));

/**
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
function spawn([program, ...args], options) {
  // On Windows npm's tools are batch files, which only a shell can start.
  return spawnSync(program, args, { cwd: ROOT, shell: process.platform === "win32", ...options });
}

/**
 * Output goes to standard error, which keeps `npm pack --json` readable.
 * @param {...string} command
 */
const succeeds = (...command) => spawn(command, { stdio: ["ignore", 2, 2] }).status === 0;

/** @param {...string} command */
const outputOf = (...command) => String(spawn(command, {}).stdout ?? "").trim();

/**
 * @param {string} message
 * @returns {never}
 */
function stop(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a command, and stops if it fails.
 * @param {...string} command
 */
export function run(...command) {
  if (spawn(command, { stdio: ["ignore", 1, 2] }).status !== 0) stop(`Failed: ${command.join(" ")}`);
}

/**
 * The first of these programs that is on PATH.
 * @param {...string} names
 */
function find(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.flatMap((path) => [path, `${path}.exe`]).find(existsSync);
}

/**
 * @param {string} name
 * @param {...string} packages
 */
function installFromConda(name, ...packages) {
  const create = ["create", "-y", "-q", "-p", join(CACHE, name), "-c", "conda-forge"];
  return find("micromamba") !== undefined && succeeds("micromamba", ...create, ...packages);
}

/** @param {string} crate */
function installFromCargo(crate) {
  if (!succeeds("cargo", "install", "--locked", "--root", CACHE, crate)) stop(`Could not install ${crate}.`);
}

function ensureNodeModules() {
  const installed = statSync(join(ROOT, "node_modules", ".package-lock.json"), { throwIfNoEntry: false });
  // Inside `npm install`, which runs the `prepare` script, the packages are in place already.
  if (installed && process.env.npm_lifecycle_event === "prepare") return;
  if (installed && installed.mtimeMs >= statSync(join(ROOT, "package-lock.json")).mtimeMs) return;
  console.error("Installing the npm packages (under a minute)...");
  if (!succeeds("npm", "ci", "--ignore-scripts", "--include=dev", "--no-dry-run"))
    stop("Could not install the npm packages.");
}

function ensureWasmTarget() {
  if (!find("cargo")) stop("Rust is needed. Install it from https://rustup.rs and try again.");
  const hasTarget = () => existsSync(outputOf("rustc", "--print", "target-libdir", "--target", WASM_TARGET));
  if (hasTarget()) return;
  const condaRust = join(CACHE, "rust", "bin");
  if (!existsSync(condaRust)) {
    console.error("Installing Rust's WebAssembly target (about a minute)...");
    if (succeeds("rustup", "target", "add", WASM_TARGET) && hasTarget()) return;
    // The compiler and the target's library must be the same version, so both are installed.
    if (!installFromConda("rust", `rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`)) {
      stop(`Rust's WebAssembly target is missing. Run: rustup target add ${WASM_TARGET}`);
    }
  }
  prependToPath(condaRust);
}

function ensureWasmBindgen() {
  const version = readFileSync(join(ROOT, "Cargo.lock"), "utf8").match(/^name = "wasm-bindgen"\s+version = "(.+)"/m)?.[1];
  if (outputOf("wasm-bindgen", "--version") === `wasm-bindgen ${version}`) return;
  console.error(`Installing wasm-bindgen ${version} in ${CACHE} (about three minutes, once)...`);
  installFromCargo(`wasm-bindgen-cli@${version}`);
}

function ensureWasmPack() {
  if (find("wasm-pack")) return;
  console.error(`Installing wasm-pack in ${CACHE} (up to five minutes, once)...`);
  if (!installFromConda("wasm-pack", "wasm-pack")) return installFromCargo("wasm-pack");
  const link = join(CACHE, "bin", "wasm-pack");
  mkdirSync(join(CACHE, "bin"), { recursive: true });
  rmSync(link, { force: true });
  symlinkSync(join(CACHE, "wasm-pack", "bin", "wasm-pack"), link);
}

/** Keeps the browser off the network. */
export const CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];

export const findChromium = () => process.env.CHROME_BIN || find("chromium", "chromium-browser", "google-chrome");
export const findFirefox = () => process.env.FIREFOX_BIN || find("firefox-esr", "firefox");

/** @param {Record<string, string | undefined>} found each Debian package, and its program if present */
function ensureSystemPackages(found) {
  const missing = Object.keys(found).filter((name) => !found[name]);
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0 || !find("apt-get")) {
    stop(`Browsers are missing. On Debian, run:

  sudo apt-get update && sudo apt-get install -y ${missing.join(" ")}

Elsewhere, put them on PATH, or set CHROME_BIN and FIREFOX_BIN.`);
  }
  console.error(`Installing ${missing.join(", ")} (about two minutes)...`);
  run("apt-get", "update");
  run("apt-get", "install", "-y", ...missing);
}

export function ensureBuildTools() {
  ensureNodeModules();
  ensureWasmTarget();
  ensureWasmBindgen();
}

export function ensureChromium() {
  ensureSystemPackages({ chromium: findChromium(), "chromium-driver": find("chromedriver") });
}

export function ensureTestTools() {
  ensureBuildTools();
  ensureWasmPack();
  ensureChromium();
  // Firefox is checked wherever it is present, and CI makes sure that it is.
  if (process.env.CI) ensureSystemPackages({ "firefox-esr": findFirefox() });
}
