import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { findFirefox } from "../../scripts/tools.mjs";
import { COLORS, PAGE, readCase, Scope } from "./support.mjs";

// Playwright drives only its own patched Firefox, so Puppeteer drives the stock one.
test("both views work in Firefox, from disk", async () => {
  test.skip(!findFirefox() && !process.env.CI, "Firefox is not installed");
  const browser = await launch({ browser: "firefox", executablePath: findFirefox() });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 800 });
    const textOf = (id) =>
      expect.poll(() => page.$eval(`[data-testid=${id}]`, (element) => element.textContent).catch(() => ""));
    const fill = (selector, value) =>
      page.$eval(
        selector,
        (field, value) => Object.assign(field, { value }).dispatchEvent(new Event("input", { bubbles: true })),
        value,
      );
    const canvas = { stage: { evaluate: (read) => page.$eval("canvas", read) }, picture: Scope.prototype.picture };

    await page.goto(PAGE);
    await textOf("part1").toMatch(/\d/);
    await fill("textarea", readCase("grids/cave-100.txt"));
    await textOf("part2").toBe("2794");
    await fill("[type=range]", "5000");
    await page.waitForSelector("[data-step='5000']");
    expect(await Scope.prototype.count.call(canvas, COLORS.frontier)).toBeGreaterThan(1000);
    await expect.poll(() => page.evaluate(() => location.hash)).toContain("v=1");
    await page.reload();
    await page.waitForSelector("[data-step='5000']");
    await page.click("a[href='#tour']");
    await textOf("tour-cost").toBe("24");
    await page.waitForSelector("[data-step='1930']");
  } finally {
    await browser.close();
  }
});
