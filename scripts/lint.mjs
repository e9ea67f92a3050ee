// Formatting, lints and types. The page's types come from the engine, so that is built first.
import { ensureBuildTools, run, WASM_TARGET } from "./tools.mjs";

ensureBuildTools();
run("node", "scripts/build.mjs");
for (const manifest of ["Cargo.toml", "fuzz/Cargo.toml"]) {
  run("cargo", "fmt", "--check", "--manifest-path", manifest);
  run("cargo", "clippy", "--locked", "--all-targets", "--manifest-path", manifest, "--", "-D", "warnings");
}
run("cargo", "clippy", "--locked", "--lib", "--tests", "--target", WASM_TARGET, "--", "-D", "warnings");
run("biome", "ci", "--error-on-warnings");
run("tsc");
