// Finds the tools that the project needs, and installs the missing ones in the user's cache.
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { ChromeLauncher, crossSpawnSync, ROOT, stop, which } from "./packages.mjs";

export { ROOT };
export const WASM_TARGET = "wasm32-unknown-unknown";

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "pathscope");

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
const execute = ([program, ...args], options) => crossSpawnSync(program, args, { cwd: ROOT, ...options });

/**
 * Output goes to standard error, which keeps `npm pack --json` readable.
 * @param {...string} command
 */
const succeeds = (...command) => execute(command, { stdio: ["ignore", 2, 2] }).status === 0;

/** @param {...string} command */
const outputOf = (...command) => String(execute(command, {}).stdout ?? "").trim();

/**
 * Runs a command, and stops if it fails.
 * @param {...string} command
 */
export function run(...command) {
  if (execute(command, { stdio: ["ignore", 1, 2] }).status !== 0) stop(`Failed: ${command.join(" ")}`);
}

/**
 * The first of these programs that is on PATH.
 * @param {...string} names
 */
export const find = (...names) => names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;

/** @param {string} name */
function installFromConda(name) {
  const create = ["create", "-y", "-q", "-p", join(CACHE, name), "-c", "conda-forge"];
  // On Windows conda lays its folders out otherwise, so Cargo does the work there.
  return process.platform !== "win32" && !!find("micromamba") && succeeds("micromamba", ...create, name);
}

/** @param {string} crate */
function installFromCargo(crate) {
  if (!succeeds("cargo", "install", "--locked", "--root", CACHE, crate)) stop(`Could not install ${crate}.`);
}

function ensureWasmTarget() {
  if (!find("cargo")) stop("Rust is needed. Install it from https://rustup.rs and try again.");
  if (existsSync(outputOf("rustc", "--print", "target-libdir", "--target", WASM_TARGET))) return;
  console.error("Installing Rust's WebAssembly target (about a minute)...");
  run("rustup", "target", "add", WASM_TARGET);
}

function ensureWasmBindgen() {
  const version = readFileSync(join(ROOT, "Cargo.lock"), "utf8").match(
    /^name = "wasm-bindgen"\s+version = "(.+)"/m,
  )?.[1];
  if (outputOf("wasm-bindgen", "--version") === `wasm-bindgen ${version}`) return;
  console.error(`Installing wasm-bindgen ${version} in ${CACHE} (about three minutes, once)...`);
  installFromCargo(`wasm-bindgen-cli@${version}`);
}

/** @param {string} name a program that has this name on both conda-forge and crates.io */
function ensureProgram(name) {
  if (find(name)) return;
  console.error(`Installing ${name} in ${CACHE} (up to five minutes, once)...`);
  if (!installFromConda(name)) return installFromCargo(name);
  const link = join(CACHE, "bin", name);
  mkdirSync(join(CACHE, "bin"), { recursive: true });
  rmSync(link, { force: true });
  symlinkSync(join(CACHE, name, "bin", name), link);
}

/** Keeps the browser off the network. */
export const CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];

/** @param {string} variable an environment variable that may name a program */
function namedBy(variable) {
  const name = process.env[variable];
  return name ? resolve(find(name) ?? stop(`${variable} is "${name}", which is not a program.`)) : undefined;
}

export const findChromium = () =>
  namedBy("CHROME_BIN") ??
  find("chromium", "chromium-browser", "google-chrome", "google-chrome-stable") ??
  // Under WSL the launcher would offer Windows's Chrome, which cannot be driven from Linux.
  (process.platform === "linux" ? undefined : ChromeLauncher.getFirstInstallation());

export const findFirefox = () => namedBy("FIREFOX_BIN") ?? find("firefox-esr", "firefox");

const canInstallPackages = () => process.getuid?.() === 0 && !!find("apt-get");

/**
 * @param {Record<string, string | undefined>} found each Debian package, and its program if present
 * @param {string} advice what to do on any other system
 */
function ensureSystemPackages(found, advice) {
  const missing = Object.keys(found).filter((name) => !found[name]);
  if (missing.length === 0) return;
  if (!canInstallPackages()) {
    const command = `On Debian, run: sudo apt-get update && sudo apt-get install -y ${missing.join(" ")}`;
    stop(find("apt-get") ? `${advice}\n${command}` : advice);
  }
  console.error(`Installing ${missing.join(", ")} (about two minutes)...`);
  process.env.DEBIAN_FRONTEND = "noninteractive";
  run("apt-get", "update");
  run("apt-get", "install", "-y", ...missing);
}

export function ensureBuildTools() {
  ensureWasmTarget();
  ensureWasmBindgen();
}

export function ensureChromium() {
  const browser = findChromium();
  // Debian's driver fits only Debian's Chromium. For any other browser, wasm-pack fetches one.
  const isDebians = !browser || (browser === "/usr/bin/chromium" && canInstallPackages());
  ensureSystemPackages(
    { chromium: browser, ...(isDebians && { "chromium-driver": find("chromedriver") }) },
    "Chrome was not found. Install it, or set CHROME_BIN to its program.",
  );
}

export function ensureTestTools() {
  ensureBuildTools();
  ensureProgram("wasm-pack");
  ensureChromium();
  // Firefox and WebKit are checked wherever they are present, and CI makes sure that they are.
  if (process.env.CI && process.platform === "linux") {
    ensureSystemPackages(
      { "firefox-esr": findFirefox(), "webkit2gtk-driver": find("WebKitWebDriver"), xvfb: find("Xvfb") },
      "CI needs Firefox, WebKitWebDriver and Xvfb on PATH.",
    );
  }
  if (findFirefox()) ensureProgram("geckodriver");
}
