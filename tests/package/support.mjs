import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

export const ROOT = new URL("../../", import.meta.url);
export const read = (path) => readFileSync(new URL(path, ROOT), "utf8");

/** What a new Node process prints. */
export const runNode = (...args) => execFileSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" }).trim();
export const runModule = (code, ...flags) => runNode(...flags, "--input-type=module", "-e", code);
