// The input box: nothing that is pasted is misread, joined or lost.
import { expect, fileOf, gridLinkOfVersion1, level, readCase, test } from "./support.mjs";

const CAVE = readCase("grids/cave-100.txt");

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ scope }) => scope.open());

async function paste({ page, box }, text, caret) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await box.focus();
  if (caret) await box.evaluate((box, caret) => box.setSelectionRange(...caret), caret);
  await page.keyboard.press("Control+V");
}

test("a pasted grid replaces the last wherever the caret is, and undo brings that back", async ({ scope, page }) => {
  for (const [text, caret] of [
    ["12\n34\n", 0],
    ["12\n34\n", 101],
    ["[[1, 2], [3, 4]]", 57],
    ["12\n34", CAVE.length],
  ]) {
    await paste(scope, CAVE);
    await scope.answers(557, 2794);
    await paste(scope, text, [caret, caret]);
    await scope.answers(6);
    await expect(scope.box).toHaveValue(text);
    await page.keyboard.press("Control+Z");
    await expect(scope.box).toHaveValue(CAVE);
  }
  await scope.press("Redo");
  await scope.answers(6);
  await paste(scope, "7", [4, 5]);
  await expect(scope.box).toHaveValue("12\n37");
});

test("typing is undone a burst at a time, and keeps the options", async ({ scope, page }) => {
  await scope.box.fill("52\n34");
  await scope.unfold("Algorithm and moves");
  await scope.field("Count the start cell").check();
  await scope.box.press("Control+End");
  await scope.box.pressSequentially("\n11");
  await scope.answers(10);
  await page.keyboard.press("Control+Z");
  await scope.answers(11);
});

test("an answer shows what makes it differ, and a new input starts clean", async ({ scope }) => {
  await paste(scope, "52\n34");
  await scope.answers(6);
  await scope.drag(await scope.cell(1, 1, [2, 2]), await scope.cell(1, 0, [2, 2]));
  await scope.unfold("Algorithm and moves");
  await scope.field("Count the start cell").check();
  await scope.field("Part 2").check();
  const variations = scope.id("variations").getByRole("button");
  await expect(variations).toHaveText(["Part 1: From (0, 0) to (1, 0)", "Start cell counted"]);
  await paste(scope, CAVE);
  await scope.answers(557, 2794);
  await expect(variations).toHaveCount(0);
  await scope.press("Undo");
  await scope.answers(7);
  await variations.last().click();
  await scope.answers(2);
});

test("a stray key does not replace a large input", async ({ scope, page }) => {
  await paste(scope, level(400));
  await scope.answers(798);
  await scope.box.focus();
  for (const key of ["Space", "5", "Enter", "Backspace"]) await page.keyboard.press(key);
  await page.waitForTimeout(300);
  await scope.answers(798);
  await expect(scope.box).toHaveValue("");
  await scope.press("Clear");
  await expect(scope.alert).toContainText("empty");
  await scope.press("Undo");
  await scope.answers(798);
});

test("an error leads to its character, or quotes it from a large input", async ({ scope }) => {
  const at = 56 * 101 + 72;
  await scope.box.fill(`${CAVE.slice(0, at)}+${CAVE.slice(at + 1)}`);
  await scope.alert.getByText("Line 57, column 73").click();
  const [start, end, top] = await scope.box.evaluate((box) => [box.selectionStart, box.selectionEnd, box.scrollTop]);
  expect([start, end, top > 500]).toEqual([at, at + 1, true]);
  await paste(scope, `${CAVE.repeat(12)}123x5${CAVE.slice(5)}`);
  await expect(scope.alert).toContainText("Line 1201, column 4");
  await expect(scope.alert.locator("mark")).toHaveText("x");
});

test("zeros and ones get a question and no answer, and the choice is kept", async ({ scope, page }) => {
  await scope.box.fill(readCase("misread/ask-zeros-and-ones.txt"));
  await expect(scope.alert).toContainText("Which cells are walls?");
  await scope.answers("", "");
  await scope.press("1 is a wall");
  await scope.answers(6);
  await page.reload();
  await scope.press("Reset: 1 is a wall");
  await scope.press("0 is a wall");
  await expect(page.getByText("No path", { exact: true })).toBeVisible();
  await paste(scope, "01\n10");
  await scope.press("No walls: all are costs");
  await scope.answers(1);
});

test("a link of version 1 to zeros and ones opens as costs", async ({ scope }) => {
  await scope.open(gridLinkOfVersion1(readCase("misread/ask-zeros-and-ones.txt")));
  await scope.answers(0);
});

test("what was passed over is shown", async ({ scope }) => {
  await scope.box.fill(readCase("misread/read-id-column.csv"));
  await expect(scope.id("reading")).toContainText(/4 × 3.*column labels, line 1: id,a,b,c,d.*row labels/);
});

test("a board in the cave's box is offered its own view, and its unused keys are shown", async ({ scope, page }) => {
  const cities = [{ name: "Washington, D.C." }, { name: "B" }];
  const board = { version: 1, colour: 1, cities, roads: [], Trains: [{ from: cities[0].name, to: "B" }] };
  await paste(scope, JSON.stringify(board));
  await scope.press("Open it as a board");
  await expect(scope.id("unused")).toContainText("colour");
  await scope.takeCards("Washington, D.C., B");
  await scope.costs(1);
  await page.goBack();
  await scope.answers(607);
  await scope.choose(fileOf("b.json", JSON.stringify(board)));
  await expect(scope.id("unused")).toBeVisible();
});
