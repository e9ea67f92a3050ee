// Builds the engine into pkg/, then the package and the one-file page into dist/.
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ensureBuildTools, ROOT, run, WASM_TARGET } from "./tools.mjs";

/** @param {string} path */
const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

async function buildEngine() {
  const target = ["--target", WASM_TARGET, "--target-dir", "target"];
  run("cargo", "build", "--locked", "--release", "--features", "bindings", ...target);
  const compiled = `target/${WASM_TARGET}/release/pathscope.wasm`;
  if (modifiedAt("pkg/binary.js") > modifiedAt(compiled)) return;

  rmSync("pkg", { recursive: true, force: true });
  run("wasm-bindgen", "--target", "web", "--omit-default-module-path", "--out-dir", "pkg", compiled);
  console.error("Optimising the WebAssembly...");
  // Kept apart, hot functions compress better and are optimised by the browser during their first search.
  const flags = ["-O3", "--one-caller-inline-max-function-size=40", "--strip-debug", "--strip-producers"];
  run("wasm-opt", ...flags, "pkg/pathscope_bg.wasm", "-o", "pkg/pathscope_bg.wasm");
  // Compressing before encoding matters: gzip does poorly on base64.
  const { gzipAsync } = await import("@gfx/zopfli");
  const packed = Buffer.from(await gzipAsync(readFileSync("pkg/pathscope_bg.wasm"), {})).toString("base64");
  writeFileSync("pkg/binary.d.ts", "declare const packed: string;\nexport default packed;\n");
  writeFileSync("pkg/binary.js", `export default "${packed}";\n`);
}

async function buildPackage() {
  const [{ build }, { API }] = await Promise.all([import("vite"), import("typescript/sync")]);
  const [entry, outDir] = ["www/engine/package.ts", "dist/package"];
  await build({
    configFile: false,
    logLevel: "warn",
    build: { outDir, minify: false, lib: { entry, formats: ["es"], fileName: "pathscope" } },
  });
  using typescript = new API();
  const types = typescript.transpileDeclaration(readFileSync(entry, "utf8")).outputText;
  const libraries = '/// <reference lib="dom" />\n/// <reference lib="esnext" />\n';
  writeFileSync(join(outDir, "pathscope.d.ts"), types.replaceAll("../../pkg/pathscope.js", "./bindings.js"));
  writeFileSync(join(outDir, "bindings.d.ts"), libraries + readFileSync("pkg/pathscope.d.ts", "utf8"));
}

process.chdir(ROOT);
ensureBuildTools();
await buildEngine();
mkdirSync("dist", { recursive: true });
await buildPackage();
await (await import("vite")).build({ logLevel: "warn" });
console.error(
  `Built dist/index.html: ${Math.round(gzipSync(readFileSync("dist/index.html")).length / 1000)} KB gzipped.`,
);
