// Installs the package and the crate as a user would, in a folder outside the checkout.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { CHROMIUM_FLAGS, findChromium, ROOT } from "../../scripts/tools.mjs";

const scratch = mkdtempSync(join(tmpdir(), "pathscope-"));
const repository = join(scratch, "repository");

// An outer `npm test` would otherwise point the inner npm at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();

function folderOf(name, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    writeFileSync(join(scratch, name, path), text);
  }
  return join(scratch, name);
}

// The working tree is committed afresh, so that changes not yet committed are tested too.
before(() => {
  const files = run(ROOT, "git", "ls-files", "--cached", "--others", "--exclude-standard").split("\n");
  for (const file of files.filter((file) => existsSync(join(ROOT, file))))
    cpSync(join(ROOT, file), join(repository, file));
  run(repository, "git", "init", "--quiet");
  run(repository, "git", "add", ".");
  run(
    repository,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--quiet",
    "-m",
    "test",
  );
});

after(() => rmSync(scratch, { recursive: true, force: true }));

const SOLVE = `import init, { Board, Grid } from "pathscope";
await init();
const answer = [Grid.parse("19\\n11").search({ algorithm: "astar" }).cost, Board.ukraine().tour(["Lviv", "Луцьк"]).cost].join();
`;

const APP = {
  "package.json": '{ "type": "module" }',
  "node.js": `${SOLVE}console.log(answer);`,
  "page.js": `${SOLVE}document.title = answer;`,
  "index.html": '<meta charset="utf-8"><script type="module" src="./page.js"></script>',
  "typed.ts": `${SOLVE}for (const step of Grid.parse("1").steps()) step.distance satisfies number;
// @ts-expect-error
Grid.parse("1").search({ algorithm: "fastest" });`,
};

async function checkInVite(root) {
  const settings = { root, configFile: false, logLevel: "error" };
  await build(settings);
  const servers = [await (await createServer(settings)).listen(), await preview(settings)];
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  try {
    for (const server of servers) {
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls.local[0]);
      await page.waitForFunction(() => document.title);
      assert.equal(await page.title(), "2,3");
    }
  } finally {
    await Promise.all([browser, ...servers].map((thing) => thing.close()));
  }
}

async function checkCommand(cwd) {
  const server = spawn("npx", ["--no", "--", "pathscope", "--port", "0"], { cwd, env, detached: true });
  try {
    const [line] = await once(server.stdout, "data");
    assert.match(await (await fetch(String(line).match(/http\S+/)[0])).text(), /<title>Pathscope<\/title>/);
  } finally {
    process.kill(-server.pid);
  }
}

const SOURCES = {
  tarball: () =>
    join(scratch, JSON.parse(run(ROOT, "npm", "pack", "--json", "--pack-destination", scratch))[0].filename),
  "git URL": () => `git+${pathToFileURL(repository)}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`the package installs from a ${name}, and works in Node, TypeScript, Vite and npx`, async () => {
    const app = folderOf(name.replace(" ", "-"), APP);
    run(app, "npm", "install", source());
    assert.equal(run(app, "node", "node.js"), "2,3");
    run(app, join(ROOT, "node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "typed.ts");
    await checkInVite(app);
    await checkCommand(app);
  });
}

test("the crate works from `cargo package` and from git, without the browser bindings", () => {
  env.CARGO_TARGET_DIR = join(scratch, "target");
  run(repository, "cargo", "package", "--locked");
  const { version } = JSON.parse(run(repository, "cargo", "metadata", "--no-deps", "--format-version=1")).packages[0];
  const sources = [
    { path: join(env.CARGO_TARGET_DIR, "package", `pathscope-${version}`) },
    { git: pathToFileURL(repository) },
  ];
  for (const [[key, value]] of sources.map(Object.entries)) {
    const app = folderOf(`crate-${key}`, {
      "Cargo.toml": `[package]\nname = "user"\nedition = "2024"\n[dependencies]\npathscope = { ${key} = ${JSON.stringify(value)} }`,
      "src/main.rs":
        'fn main() { print!("{}", pathscope::Grid::parse("19\\n11").unwrap().steps(&Default::default()).unwrap().count()) }',
    });
    assert.equal(run(app, "cargo", "run", "--quiet"), "3");
    assert.doesNotMatch(run(app, "cargo", "tree"), /wasm-bindgen|js-sys|web-sys/);
  }
});
