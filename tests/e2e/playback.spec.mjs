import { COLORS, expect, gridLinkOfVersion1, readCase, test } from "./support.mjs";

test("the page opens playing", async ({ scope }) => {
  await scope.open();
  await expect.poll(async () => Number(await scope.stage.getAttribute("data-step"))).toBeGreaterThan(100);
  await scope.shows(COLORS.frontier);
});

test("with reduced motion the page opens paused", async ({ scope, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await scope.open();
  await page.waitForTimeout(400);
  await scope.isAt(4000);
});

test("a step looks the same however it is reached", async ({ scope }) => {
  await scope.open();
  await scope.box.fill(readCase("grids/cave-100.txt"));
  await scope.field("Part 2").check();
  await expect(scope.slider).toHaveAttribute("max", "250000");
  await scope.seek(120_000);
  const forwards = await scope.picture();
  await scope.shows(COLORS.frontier, 1000);
  await expect(scope.id("settled-count")).toHaveText("120,000");

  await scope.seek(250_000);
  await scope.shows(COLORS.path, 1500);
  await expect(scope.id("current-count")).toHaveText("2,794");
  expect(await scope.count(COLORS.frontier)).toBe(0);
  await scope.seek(120_000);
  expect((await scope.picture()).data.equals(forwards.data)).toBe(true);
});

test("the timeline follows a drag, its buttons, a typed step and the keys", async ({ scope, page }) => {
  await scope.open();
  const { x, y, width, height } = await scope.slider.boundingBox();
  await scope.drag([x + width * 0.9, y + height / 2], [x + width / 4, y + height / 2]);
  expect(Math.abs(Number(await scope.slider.inputValue()) - 2500)).toBeLessThan(150);

  await scope.field("Go to").fill("1,234");
  await page.keyboard.press("Enter");
  await scope.isAt(1234);
  for (const [button, step] of [
    ["Forward one", 1235],
    ["To the end", 10_000],
    ["Back one", 9999],
    ["To the start", 0],
  ]) {
    await scope.press(button);
    await scope.isAt(step);
  }
  await scope.stage.focus();
  for (const [key, step] of [
    ["ArrowRight", 1],
    ["End", 10_000],
    ["ArrowLeft", 9999],
    ["PageUp", 9499],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    await scope.isAt(step);
  }
  await scope.field("Speed").selectOption("5000");
  await page.keyboard.press("Space");
  await scope.isAt(10_000);
  await scope.press("Play in reverse");
  await scope.isAt(0);
});

test("the wheel zooms, a drag pans, and Fit returns", async ({ scope, page }) => {
  await scope.open();
  await scope.seek(5000);
  const fitted = await scope.picture();
  const differsFrom = (picture) => expect.poll(async () => !(await scope.picture()).data.equals(picture.data));
  const middle = await scope.cell(50, 50, [100, 100]);
  await page.mouse.move(...middle);
  await page.mouse.wheel(0, -900);
  await differsFrom(fitted).toBe(true);
  const zoomed = await scope.picture();
  await scope.drag(middle, [middle[0] + 90, middle[1] + 40]);
  await differsFrom(zoomed).toBe(true);
  await scope.press("Fit");
  await differsFrom(fitted).toBe(false);
});

test("an absurd zoom in a link is held to the closest", async ({ scope }) => {
  await scope.open(gridLinkOfVersion1("12\n34", 1e9));
  await scope.shows(COLORS.frontier);
});

test("a panic shows a message, and the page recovers", async ({ scope, page }) => {
  await scope.open();
  await scope.box.fill("123\n456");
  await scope.answers(11);
  await scope.seek(2);
  await page.workers()[0].evaluate(() => {
    OffscreenCanvasRenderingContext2D.prototype.putImageData = () => {
      throw new Error("out of order");
    };
  });
  await scope.press("Forward one");
  await expect(scope.alert).toContainText("the canvas refused to draw");
  await scope.isAt(3);
  await scope.answers(11);
  await expect(scope.box).toHaveValue("123\n456");
});
