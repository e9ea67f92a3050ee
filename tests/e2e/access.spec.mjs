import AxeBuilder from "@axe-core/playwright";
import { COLORS, expect, PHONE, test } from "./support.mjs";

async function expectNoViolation(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
}

for (const colorScheme of ["light", "dark"]) {
  for (const view of ["#cave", "#graph", "#tour"]) {
    test(`axe finds nothing in ${view}, ${colorScheme}, closed or with everything open`, async ({ scope, page }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await scope.open(view);
      await expectNoViolation(page);
      await scope.seek(view === "#graph" ? 3 : 40);
      await scope.press("Explain");
      await page.keyboard.press("Shift+ArrowDown");
      if (view === "#cave") await scope.press("Edit");
      await page
        .locator("details")
        .evaluateAll((sections) => sections.map((section) => section.setAttribute("open", "")));
      await expectNoViolation(page);
      await scope.press("Share");
      await expect(scope.field("Link to this moment")).toBeVisible();
      await expectNoViolation(page);
    });
  }
}

test("? lists the keys, and P enlarges the type", async ({ scope, page }) => {
  await scope.open();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Play or pause");
  await page.keyboard.press("Escape");
  const size = () => scope.id("settled-count").evaluate((count) => Number.parseFloat(getComputedStyle(count).fontSize));
  const before = await size();
  await page.keyboard.press("p");
  await expect(scope.id("narration")).toBeVisible();
  expect(await size()).toBeGreaterThan(before * 1.25);
});

test("screen readers hear the results and a paused step, and nothing during playback", async ({ scope, page }) => {
  await scope.open();
  await expect(page.locator("[data-announces=result]")).toHaveText(/Part 1: \d+\. Part 2: \d+\./);
  await page.waitForTimeout(700);
  await expect(page.locator("[data-announces=narration]")).toBeEmpty();
  await scope.seek(1);
  await expect(page.locator("[data-announces=narration]")).toContainText("Settle (0, 0) at distance 0");
});

test.describe("in Ukrainian", () => {
  test.use({ locale: "uk-UA" });

  test("the browser's language is used for errors, narration and plurals, and can be switched", async ({
    scope,
    page,
  }) => {
    await scope.open("#tour");
    const total = page.locator(".total .figure");
    await expect(total).toHaveText("24 кроки");
    await page.getByTitle("0 квитків").click();
    await expect(total).toHaveText("37 кроків");
    await expect(scope.id("hand")).toContainText("Львів");
    await page.getByRole("link", { name: "Печера" }).click();
    await scope.press("Пояснити");
    await expect(scope.id("narration")).toContainText("Закриваємо");
    await scope.field("Вхідні дані").fill("12\n3x");
    await expect(scope.alert).toContainText("Рядок 2, стовпець 2: “x” не є клітинкою");
    await scope.press("EN");
    await page.reload();
    await expect(scope.alert).toContainText("Line 2, column 2");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const fitsTheScreen = async (page) =>
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  test("the cave is sharp, and scrubs and pinches by touch", async ({ scope, page }) => {
    await scope.open();
    await fitsTheScreen(page);
    expect((await scope.picture()).width).toBe(750);
    const track = await scope.slider.boundingBox();
    const middle = track.y + track.height / 2;
    await scope.touch([track.x + 0.1 * track.width, middle, track.x + 0.5 * track.width, middle]);
    expect(Math.abs(Number(await scope.slider.inputValue()) - 5000)).toBeLessThan(300);
    await scope.seek(5000);
    const before = await scope.count(COLORS.frontier);
    const [x, y] = await scope.cell(50, 50, [100, 100]);
    await scope.touch([x - 20, y, x - 90, y], [x + 20, y, x + 90, y]);
    await scope.shows(COLORS.frontier, before * 2);
    await expectNoViolation(page);
  });

  test("a tap on the map takes a card", async ({ scope, page }) => {
    await scope.open("#tour");
    await fitsTheScreen(page);
    await page.touchscreen.tap(...(await scope.cell(663, 618, [1000, 667])));
    await expect(scope.id("hand")).toContainText("Simferopol");
    await expectNoViolation(page);
  });
});
