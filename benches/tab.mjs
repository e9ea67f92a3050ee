// The built page in headless Chromium at 1920 x 1080.
import { chromium } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "../scripts/tools.mjs";
import { ms } from "./support.mjs";

export const launchBrowser = () => chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });

/** Runs in the page: notes when each picture is painted, and the longest task on the main thread. */
function watch() {
  window.longest = 0;
  new PerformanceObserver((list) => {
    window.longest = Math.max(window.longest, ...list.getEntries().map((entry) => entry.duration));
  }).observe({ type: "longtask" });
  new MutationObserver(([{ target }]) => {
    if (!target.dataset.step) return;
    window.firstPicture ??= performance.now();
    window.onPicture?.(Number(target.dataset.step));
  }).observe(document, { subtree: true, attributeFilter: ["data-step"] });
  for (const type of ["change", "click", "submit", "pointermove"])
    addEventListener(type, () => (window.acted = performance.now()), true);
}

/** `scripts` run in the page before its own. */
export async function openPage(browser, address = "", ...scripts) {
  const page = await browser.newPage({
    viewport: { width: 1920, height: 1080 },
    locale: "en-US",
    reducedMotion: "reduce",
  });
  for (const script of [watch, ...scripts]) await page.addInitScript(script);
  // Making a window keeps the browser busy for a while, which is no work of the page.
  await page.waitForTimeout(700);
  await page.goto(new URL(`../dist/index.html${address}`, import.meta.url).href);
  await page.waitForSelector("[data-step]");
  await page.locator("details").evaluateAll((sections) => sections.map((section) => section.setAttribute("open", "")));
  await page.waitForTimeout(200);
  return page;
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const longTask = (time) => (time ? ms(time) : "none");
