// Makes the pictures in docs/ from the built page. The animation is the page's own GIF export.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { Grid, default as init } from "../dist/package/pathscope.js";
import { CHROMIUM_FLAGS, ensureChromium, findChromium, ROOT } from "./tools.mjs";

/** @typedef {import("@playwright/test").Page} Page */

/** @type {(page: Page, name: string) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @type {(page: Page, id: string) => Promise<void>} */
const example = (page, id) => press(page, "Examples").then(() => page.locator(`[data-example=${id}]`).click());

/** @type {(page: Page, step: number) => Promise<void>} */
async function seek(page, step) {
  await page.waitForTimeout(300);
  await page.getByLabel("Step", { exact: true }).fill(String(step));
  await page.getByTestId("stage").focus();
  await page.getByTestId("stage").blur();
}

/** @type {Record<string, ["light" | "dark", (page: Page, path: string) => Promise<unknown>]>} */
const PICTURES = {
  "opening.gif": [
    "dark",
    async (page, path) => {
      await page.getByLabel("Puzzle input").fill(Grid.random(160, 80, 15).toText());
      await seek(page, 0);
      await press(page, "Share");
      const [download] = await Promise.all([page.waitForEvent("download"), press(page, "GIF of the run")]);
      await download.saveAs(path);
    },
  ],
  "city.png": [
    "dark",
    (page) => example(page, "city").then(() => page.waitForTimeout(3000).then(() => seek(page, 68_000))),
  ],
  "explain.png": [
    "light",
    async (page) => {
      await example(page, "teaching");
      await page.getByTestId("stage").click({ position: { x: 380, y: 330 } });
      await seek(page, 20);
    },
  ],
  "compare.png": ["dark", (page) => example(page, "maze").then(() => seek(page, 900))],
  "debug.png": [
    "light",
    async (page) => {
      await page.getByText("Debug my program").click();
      await press(page, "Try a faulty log");
      await page.getByRole("button", { name: "See how it spreads" }).click();
    },
  ],
  "tour.png": ["light", (page) => page.getByRole("link", { name: "Ukraine tour" }).click()],
};

await init();
ensureChromium();
const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
for (const [name, [colorScheme, arrange]] of Object.entries(PICTURES)) {
  const page = await browser.newPage({
    viewport: { width: 1360, height: 820 },
    colorScheme,
    locale: "en-US",
    reducedMotion: "reduce",
  });
  const path = join(ROOT, "docs", "pictures", name);
  await page.goto(pathToFileURL(join(ROOT, "dist", "index.html")).href);
  await page.waitForSelector("[data-step]");
  await arrange(page, path);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(800);
  if (name.endsWith(".png")) await page.screenshot({ path });
  await page.close();
}
await browser.close();
