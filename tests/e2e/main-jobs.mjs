// The main jobs, described once for each browser that is driven by WebDriver. The page is opened from disk.
import { writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";
import { COLORS, casePath, countOf, level, PAGE, readCase } from "./support.mjs";
import { Visitor } from "./webdriver.mjs";

async function pasteCave(visitor) {
  await visitor.paste(readCase("grids/cave-100.txt"));
  await visitor.reads("part1", 557);
  await visitor.reads("part2", 2794);
}

export const MAIN_JOBS = {
  "a paste gives both answers, and a seek paints its step": async ({ visitor }) => {
    await pasteCave(visitor);
    const frontier = async () => countOf(COLORS.frontier, await visitor.picture());
    await visitor.seek(5000);
    await expect.poll(frontier).toBeGreaterThan(1000);
    await visitor.seek(1);
    await expect.poll(frontier).toBeLessThan(500);
  },

  "a file opens, small or large, in UTF-8 or UTF-16": async ({ visitor }, testInfo) => {
    await visitor.choose(casePath("grids/cave-100.txt"));
    await visitor.reads("part1", 557);
    const large = testInfo.outputPath("large input.txt");
    writeFileSync(large, `\ufeff${level(400)}`, "utf16le");
    await visitor.choose(large);
    await visitor.reads("part1", 798);
  },

  "a large input survives a reload in a private window": async ({ visitor }) => {
    await visitor.paste(level(500));
    await visitor.reads("part1", 998);
    await visitor.seek(777);
    await visitor.reload();
    await visitor.isAt(777);
    await visitor.reads("part1", 998);
  },

  "a link reopens its moment": async ({ visitor }) => {
    await pasteCave(visitor);
    await visitor.seek(5000);
    await visitor.press("Share");
    await visitor.open(await visitor.field("Link to this moment").getProperty("value"));
    await visitor.isAt(5000);
    await visitor.reads("part2", 2794);
  },

  "the view exports as PNG, GIF and CSV": async ({ visitor }) => {
    await pasteCave(visitor);
    await visitor.seek(5000);
    await visitor.press("Share");
    // The link comes last, and moves the buttons.
    await visitor.field("Link to this moment");
    expect(countOf(COLORS.frontier, PNG.sync.read(await visitor.download("PNG of the view")))).toBeGreaterThan(1000);
    const gif = (await visitor.download("GIF of the run")).toString("latin1");
    expect(gif.slice(0, 6)).toBe("GIF89a");
    // Each frame opens with a graphic control block. Blank frames would pack into far fewer bytes.
    expect(gif.split("\x21\xf9\x04").length).toBeGreaterThan(50);
    expect(gif.length).toBeGreaterThan(200_000);
    expect(String(await visitor.download("Path as CSV"))).toMatch(/\n99,99,\d,557\n$/);
  },

  "the tour is solved and painted": async ({ visitor }) => {
    await visitor.open(`${PAGE}#tour`);
    await visitor.reads("tour-cost", 24);
    await visitor.seek(Number(await visitor.field("Step").getProperty("max")));
    await expect.poll(async () => countOf(COLORS.route, await visitor.picture())).toBeGreaterThan(50);
  },
};

/** A `test` whose `visitor` has the page open. `drive(use)` starts a browser, lends it to `use` and ends it. */
export const testWith = (drive) =>
  base.extend({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    driver: [({}, use) => drive(use), { scope: "worker" }],
    visitor: async ({ driver }, use) => {
      await driver.manage().setTimeouts({ script: 90_000 });
      const visitor = new Visitor(driver);
      await visitor.open();
      await use(visitor);
    },
  });

/** On Linux, CI installs every browser, so there a missing one is a failure. */
export const isOptional = !process.env.CI || process.platform !== "linux";
