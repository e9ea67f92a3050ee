// Installs the package and the crate as a user would, outside the checkout. Every folder and cache has a space in its path.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import { spawn, spawnSync } from "cross-spawn";
import killTree from "tree-kill";
import { build, createServer, preview } from "vite";
import { CHROMIUM_FLAGS, find, findChromium, ROOT, WASM_TARGET } from "../../scripts/tools.mjs";

// Vite needs the real path, and the temporary folder is a link on macOS and a short name on Windows.
const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), "pathscope install ")));
const repository = join(scratch, "repository");

// An outer `npm test` would otherwise point the inner npm at this checkout.
const isInherited = ([name]) => !/^npm_(package|lifecycle|config_local_prefix|config_cache)/i.test(name);
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(isInherited)),
  XDG_CACHE_HOME: join(scratch, "cache"),
  // npm clones and builds a git dependency inside its cache.
  npm_config_cache: join(scratch, "npm"),
};

function run(cwd, program, ...args) {
  const { status, error, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: "utf8" });
  assert.equal(status, 0, `${program} ${args.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout.trim();
}

/** With their times, so that what was built from them stays fresh. */
function copyToRepository(paths) {
  for (const path of paths.filter((path) => path && existsSync(join(ROOT, path))))
    cpSync(join(ROOT, path), join(repository, path), { recursive: true, preserveTimestamps: true });
}

function folderOf(name, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    writeFileSync(join(scratch, name, path), text);
  }
  return join(scratch, name);
}

// The working tree is committed afresh, so that changes not yet committed are tested too.
before(() => {
  copyToRepository(run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0"));
  const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"];
  run(repository, "git", "init", "--quiet");
  run(repository, "git", "add", ".");
  run(repository, "git", ...settings.flatMap((setting) => ["-c", setting]), "commit", "--quiet", "-m", "test");
  const tool = find("wasm-bindgen");
  cpSync(tool, join(env.XDG_CACHE_HOME, "pathscope", "bin", basename(tool)), { dereference: true });
});

after(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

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

async function checkServes(cwd, program, ...args) {
  const server = spawn(program, [...args, "--port", "0"], { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
  try {
    for await (const line of createInterface(server.stdout)) {
      const [address] = line.match(/http:\/\/localhost\S+/) ?? [];
      if (address) return assert.match(await (await fetch(address)).text(), /<title>Pathscope<\/title>/);
    }
    assert.fail(`${program} ended without serving the page`);
  } finally {
    // On Windows it is an error to end a process that has ended.
    if (server.exitCode === null) await promisify(killTree)(server.pid);
  }
}

test("`npm start` serves the page from a checkout that has no npm packages yet", async () => {
  // This spares a second compilation. The install from git, below, builds from nothing.
  copyToRepository(["target/release", `target/${WASM_TARGET}/release`, "pkg"]);
  await checkServes(repository, "npm", "start", "--");
});

const SOURCES = {
  tarball: () =>
    join(scratch, JSON.parse(run(ROOT, "npm", "pack", "--json", "--pack-destination", scratch))[0].filename),
  "git URL": () => `git+${pathToFileURL(repository)}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`the package installs from a ${name}, and works in Node, TypeScript, Vite and npx`, async () => {
    const app = folderOf(name, APP);
    run(app, "npm", "install", source());
    assert.equal(run(app, "node", "node.js"), "2,3");
    run(app, "tsc", "--strict", "--noEmit", "--module", "nodenext", "typed.ts");
    await checkInVite(app);
    await checkServes(app, "npx", "--no", "--", "pathscope");
  });
}

const BINDINGS = /^(wasm-bindgen|js-sys|web-sys) /m;

test("the crate works from `cargo package` and from git, and brings no browser bindings, even to wasm32", () => {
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
    const tree = (...flags) => run(app, "cargo", "tree", "--prefix=none", ...flags);
    assert.doesNotMatch(tree(), BINDINGS);
    assert.doesNotMatch(tree("--target", WASM_TARGET), BINDINGS);
  }
});
