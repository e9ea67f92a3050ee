// Installs all that the tests need. `--path` then prints a PATH on which `wasm-pack test` works.
import { ensureTestTools } from "./tools.mjs";

ensureTestTools();
if (process.argv.includes("--path")) console.log(process.env.PATH);
