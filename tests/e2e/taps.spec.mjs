// A double tap does one thing, wherever its second half would do another.
import { expect, PHONE, test } from "./support.mjs";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test.describe("with a finger", () => {
  test.use(PHONE);
  test.beforeEach(({ scope }) => scope.open("#tour"));

  test("one move is made, and one taken back", async ({ scope, page }) => {
    for (const move of [2, 3]) {
      await scope.doubleTap(scope.id("move-done"));
      await expect(scope.id("next-move")).toContainText(`Move ${move}:`);
    }
    await scope.doubleTap(button(page, "Take back the move"));
    await expect(scope.id("next-move")).toContainText("Move 2:");
  });

  test("a control that comes under the finger is not pressed", async ({ scope, page }) => {
    await scope.doubleTap(button(page, "I went somewhere else"));
    await expect(scope.id("next-move")).toContainText("Where did you go from Cherkasy?");
    await scope.doubleTap(button(page, "Kremenchuk"));
    await expect(scope.id("next-move")).toContainText("Move 2:");
    await scope.doubleTap(button(page, "Examples"));
    await expect(page.getByRole("dialog")).toBeVisible();
  });

  test("one player joins, and one leaves", async ({ scope, page }) => {
    await scope.unfold("Players");
    for (let added = 0; added < 2; added++) await scope.doubleTap(button(page, "Add a player"));
    await expect(page.locator(".seats button")).toHaveCount(3);
    await scope.doubleTap(button(page, "Remove Player 3"));
    await expect(page.locator(".seats button")).toHaveCount(2);
  });
});

test("a double click makes one move and opens a dialog, but steps twice", async ({ scope, page }) => {
  await scope.open("#tour");
  await scope.id("move-done").dblclick();
  await scope.costs(21);
  await button(page, "Share").dblclick({ delay: 60 });
  await scope.press("Close");
  await scope.seek(5);
  await button(page, "Forward one").dblclick();
  await scope.isAt(7);
  await scope.costs(21);
});

test("a double click on the map takes a card, and does not drop it again", async ({ scope, page }) => {
  await scope.open("#tour");
  await page.mouse.dblclick(...(await scope.cell(663, 618, [1000, 667])));
  await expect(scope.id("hand")).toContainText("Simferopol");
});

test("what is done twice is undone at once", async ({ scope }) => {
  await scope.open("#tour");
  for (const name of ["Clear", "Clear"]) await scope.press(name);
  await scope.costs("");
  await scope.press("Undo");
  await scope.costs(24);
});
