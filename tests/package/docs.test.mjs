// In the docs, the comment after each `console.log` is what it prints, and a number after an expression is its value.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { ROOT, read, runModule } from "./support.mjs";

/** What a page takes as read if its examples import nothing. */
const OPENING = 'import init, { Board, Graph, Grid } from "pathscope";\nawait init();\n';

const manual = readdirSync(new URL("docs", ROOT)).filter((name) => name.endsWith(".md"));

for (const page of ["README.md", ...manual.map((name) => `docs/${name}`)]) {
  const blocks = [...read(page).matchAll(/```js\r?\n(.*?)```/gs)].map(([, block]) => block);
  const code = blocks.join("\n").replace(/^(?!console|const)(\w.*); \/\/ (\d+)\b.*/gm, "console.log($1); // $2");
  if (!code) continue;
  test(`the examples in ${page} print what they say`, () => {
    const promised = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => line);
    assert.deepEqual(runModule(code.includes("import ") ? code : OPENING + code).split("\n"), promised);
  });
}
