import { chromium } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "../../scripts/tools.mjs";
import { COLORS, expect, fileOf, level, Scope, test } from "./support.mjs";

async function generate(scope, size) {
  await scope.field("Size").fill(String(size));
  await scope.press("Generate");
}

test("16 million steps can be scrubbed, with the frontier and path still visible", async ({ scope, page }) => {
  await scope.open();
  await scope.unfold("Random cave");
  await generate(scope, 4096);
  await expect(scope.id("part1")).toHaveText(/^\d+$/);
  await expect(scope.id("part2")).toBeHidden();
  await scope.field("Rules").selectOption({ label: "Chiton" });
  await expect(page.getByText("past the limit of 33,554,432")).toBeVisible();
  await expect(scope.box).toHaveValue("");
  await scope.seek(8_000_000);
  await scope.shows(COLORS.frontier, 1000);
  await scope.shows(COLORS.path, 200);
});

test("a huge paste stays out of the box, survives a reload, and is offered as a file", async ({ scope, page }) => {
  await scope.open();
  await scope.paste(level(1000));
  await scope.answers(1998);
  await expect(scope.id("part2")).toHaveText(/^\d+$/);
  await expect(scope.box).toHaveValue("");
  await scope.seek(777);
  await page.reload();
  await scope.isAt(777);
  await scope.answers(1998);
  await scope.press("Share");
  await expect(page.getByRole("dialog")).toContainText("too large for a link");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("dialog").getByText("Download the input").click(),
  ]);
  expect(download.suggestedFilename()).toBe("input.txt");
});

test("a long search shows progress, can be cancelled, and never overwrites a newer input", async ({ scope, page }) => {
  await scope.open();
  await scope.unfold("Algorithm and moves");
  await scope.field("Algorithm").selectOption("bidirectional");
  await scope.unfold("Random cave");
  await generate(scope, 5792);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await scope.answers("");
  await scope.press("Cancel");
  await scope.press("Try again");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await scope.box.fill("12\n34");
  await scope.answers(6);
  await page.waitForTimeout(1500);
  await scope.answers(6);
});

test("a header past the limit is refused", async ({ scope }) => {
  await scope.open();
  await scope.choose(fileOf("huge.map", "type octile\nheight 60000\nwidth 60000\nmap\n."));
  await expect(scope.alert).toContainText("33,554,432");
});

test("running out of memory gives a message and a working page", async () => {
  const args = [...CHROMIUM_FLAGS, "--js-flags=--wasm-max-mem-pages=1500"];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  const scope = new Scope(await browser.newPage({ locale: "en-US" }));
  await scope.open();
  await scope.unfold("Random cave");
  await generate(scope, 5000);
  await expect(scope.alert).toContainText("ran out of memory");
  await scope.box.fill("12\n34");
  await scope.answers(6);
  await browser.close();
});

test("200 inputs in a row do not grow the engine's memory", async ({ scope, page }) => {
  await scope.open();
  const [worker] = page.workers();
  // Each frame's pixels are a view of the engine's whole memory.
  await worker.evaluate(() => {
    const { putImageData } = OffscreenCanvasRenderingContext2D.prototype;
    OffscreenCanvasRenderingContext2D.prototype.putImageData = function (image, ...place) {
      self.memorySize = image.data.buffer.byteLength;
      putImageData.call(this, image, ...place);
    };
  });
  const loadForty = async (box) => {
    for (let width = 100; width < 140; width++) {
      box.value = `${"1".repeat(width)}\n`.repeat(30);
      box.dispatchEvent(new Event("input", { bubbles: true }));
      while (document.querySelector("[data-testid=part1]").textContent !== String(width + 28))
        await new Promise(requestAnimationFrame);
    }
  };
  const sizes = [];
  for (let round = 0; round < 5; round++) {
    await scope.box.evaluate(loadForty);
    sizes.push(await worker.evaluate(() => self.memorySize));
  }
  expect(sizes[0]).toBeGreaterThan(4e6);
  expect(sizes.at(-1)).toBeLessThanOrEqual(sizes[0] * 1.25);
});
