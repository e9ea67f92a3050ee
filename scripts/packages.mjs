// The npm packages that the scripts use. A fresh checkout has none, so they are installed first and imported after.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

function ensureNodeModules() {
  const installed = statSync(join(ROOT, "node_modules", ".package-lock.json"), { throwIfNoEntry: false });
  // Inside `npm install`, which runs the `prepare` script, the packages are in place already.
  if (installed && process.env.npm_lifecycle_event === "prepare") return;
  if (installed && installed.mtimeMs >= statSync(join(ROOT, "package-lock.json")).mtimeMs) return;
  console.error("Installing the npm packages (under a minute)...");
  // On Windows only a shell can start npm. The command holds no path, so it needs no quoting.
  const command = "npm ci --ignore-scripts --include=dev --no-dry-run";
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) stop("Could not install the npm packages.");
}

ensureNodeModules();
export const { spawnSync: crossSpawnSync } = await import("cross-spawn");
export const { default: which } = await import("which");
export const { Launcher: ChromeLauncher } = await import("chrome-launcher");
