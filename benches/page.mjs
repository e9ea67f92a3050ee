// The built page in headless Chromium at 1920 x 1080: loading, seeking, and how long the main thread is held.
import { readFileSync } from "node:fs";
import init, { Grid } from "pathscope";
import { matrixText, ms, quantile, roadsText, row, scratchFolder, table, townText } from "./support.mjs";
import { launchBrowser, longTask, openPage, press } from "./tab.mjs";
import { yardstick } from "./yardstick.mjs";

await init();
using scratch = scratchFolder();
await using browser = await launchBrowser();
const digits = (side) => Grid.random(side, side, 21).toText();
const open = (address) => openPage(browser, address);
const held = (page) => page.evaluate(() => window.longest).then(longTask);

/** From the user's last action to the first picture of a timeline of another length. */
async function timeToPicture(page, act) {
  await page.evaluate(() => {
    const length = () => document.querySelector(".track input").max;
    const before = length();
    window.longest = 0;
    window.pictured = new Promise((resolve) => {
      window.onPicture = () => length() !== before && resolve(performance.now() - window.acted);
    });
  });
  await act();
  return page.evaluate(() => window.pictured);
}

/** From moving the slider to the picture of that step, for steps all over the timeline. */
async function seeks(page) {
  const times = await page.evaluate(async () => {
    const [slider, times] = [document.querySelector(".track input"), []];
    for (let seek = 1; seek <= 120; seek++) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 12)));
      const [step, began] = [Math.floor(((seek * 0.618034) % 1) * slider.max), performance.now()];
      await new Promise((resolve) => {
        window.onPicture = (painted) => painted === step && resolve();
        slider.value = step;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
      });
      times.push(performance.now() - began);
    }
    return times;
  });
  return [0.5, 0.95].map((share) => quantile(times, share).toFixed(1)).join(" / ");
}

const CITIES =
  "Lviv Lutsk Rivne Kyiv Sumy Uman Balta Odesa Dnipro Kovel Lozova Donetsk Kherson Poltava Konotop Ternopil".split(" ");

async function scrubbing() {
  table(
    "The page; seeks are median / 95th percentile in ms",
    "Problem",
    "To first picture",
    "Seek",
    "With every panel and the tree",
    "Task over 50 ms",
  );
  const select = (label, value) => (page) => page.getByLabel(label, { exact: true }).selectOption(value);
  const problems = [
    ["Part 2, 505 x 505", digits(101), (page) => page.getByLabel("Part 2").check()],
    [
      "Part 2, Dijkstra beside A*",
      digits(101),
      (page) => select("Compare with", "astar")(page).then(() => page.getByLabel("Part 2").check()),
    ],
    ["36 x 36, with digits", digits(36)],
    ["Matrix, 1000 x 1000", matrixText(1000)],
    ["Octile map, 1024 x 1024", townText(1025)],
    ["Cave, 4096 x 4096", digits(4096)],
    ["Roads, 264,196 nodes of DIMACS", roadsText(514), undefined, "#graph"],
    ["Roads, 1,000,000 nodes of DIMACS", roadsText(1000), undefined, "#graph"],
    ["Tour of 8 cards", CITIES.slice(0, 8), undefined, "#tour"],
    ["Tour of 16 cards", CITIES, undefined, "#tour"],
  ];
  for (const [name, text, prepare, view] of problems.filter(([name]) => name.includes(process.argv[3] ?? ""))) {
    const page = await open(view);
    const file = view !== "#tour" && scratch.save("input.txt", text);
    if (prepare) await timeToPicture(page, () => prepare(page));
    const loaded = await timeToPicture(page, async () => {
      if (file) return page.getByLabel("Open file").setInputFiles(file);
      await page.getByLabel("Type or paste").fill(text.join(" "));
      await press(page, "Use");
    });
    const plain = await seeks(page);
    // The tour offers the tree only while it shows a search.
    if (file) await press(page, "Tree");
    await press(page, "Explain");
    await page.getByTestId("stage").click();
    row(name, ms(loaded), plain, await seeks(page), await held(page));
    await page.close();
  }
}

/** The median of each figure that `measure` takes in a new tab. */
async function inNewTabs(newTab, measure) {
  const tabs = [];
  while (tabs.length < 7) {
    const page = await newTab();
    tabs.push(await measure(page));
    await page.close();
  }
  const median = (times) => quantile(times, 0.5);
  return tabs[0].map((_, figure) => median(tabs.map((figures) => figures[figure])));
}

/** The first call in a new tab, before the browser has optimised anything. */
function coldCall() {
  const source = readFileSync(new URL("../dist/package/pathscope.js", import.meta.url), "utf8");
  const cells = [...Grid.parse(digits(100)).tile(5).toText().replaceAll("\n", "")].map(Number);
  const measure = async ([source, text, cells, baseline]) => {
    const load = (code) => import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
    const [{ default: init, Grid }, { yardstick }] = await Promise.all([load(source), load(`export ${baseline}`)]);
    const bytes = Uint8Array.from(cells);
    const times = [];
    for (const task of [init, () => Grid.parse(text).tile(5).search(), () => yardstick(bytes, 500, 500)]) {
      const began = performance.now();
      await task();
      times.push(performance.now() - began);
    }
    return times;
  };
  return inNewTabs(
    () => browser.newPage(),
    (page) => page.evaluate(measure, [source, digits(100), cells, String(yardstick)]),
  );
}

async function tasks() {
  table("Other work in Chromium", "Work", "Time", "Task over 50 ms");
  const cold = await coldCall();
  for (const [index, name] of ["`init()`", "Part 2 from text, first call", "The yardstick, first call"].entries())
    row(name, ms(cold[index]), "");
  const [opened, longest] = await inNewTabs(open, (page) => page.evaluate(() => [window.firstPicture, window.longest]));
  row("Opening the page, to its first picture", ms(opened), longTask(longest));
  const page = await open();
  async function time(name, act, done) {
    await page.evaluate(() => (window.longest = 0));
    const finished = done().then(() => Date.now());
    await act();
    const began = await page.evaluate(() => performance.timeOrigin + window.acted);
    row(name, ms((await finished) - began), await held(page));
  }
  const appears = (text) => () => page.waitForFunction((text) => document.body.textContent.includes(text), text);
  await page.getByLabel("What it printed").fill("5000");
  await time("Diagnose both parts, with no match", () => press(page, "Debug"), appears("No common mistake"));
  const log = scratch.save("log.txt", Grid.random(100, 100, 15).faultyLog({ tiles: 5 }));
  await time(
    "Judge a log of part 2, from a file",
    () => page.getByLabel("From a file").setInputFiles(log),
    appears("See how it spreads"),
  );
  await press(page, "Stop debugging");
  await page.getByLabel("Part 1").check();
  await page.waitForTimeout(300);
  await press(page, "Edit");
  row(
    "Paint a wall, to the new picture",
    ms(await timeToPicture(page, () => page.getByTestId("stage").click())),
    await held(page),
  );
  await time("Make a link", () => press(page, "Share"), appears("Link to this moment"));
  for (const name of ["PNG of the view", "GIF of the run"])
    await time(
      name,
      () => press(page, name),
      () => page.waitForEvent("download"),
    );
  await press(page, "Close");
  await time("Open the tour", () => page.getByRole("link", { name: "tour" }).click(), appears("tickets used"));
  await page.getByText("How good is my hand?").click();
  await time("All 279,936 hands", () => press(page, "Solve all 279,936 hands"), appears("7,049,921"));
}

const sections = { scrubbing, tasks };
for (const name of process.argv[2] ? [process.argv[2]] : Object.keys(sections)) await sections[name]();
