import { COLORS, expect, test } from "./support.mjs";

const GRID = "1119\n1911\n1111";
const SIZE = [4, 3];

test.beforeEach(async ({ scope }) => {
  await scope.open();
  await scope.box.fill(GRID);
  await scope.answers(5);
});

test("a step is explained, with the queue in pop order", async ({ scope }) => {
  await scope.press("Explain");
  await scope.seek(3);
  await expect(scope.id("narration")).toContainText("Settle (0, 1) at distance 1");
  await expect(scope.id("narration").getByRole("listitem")).toHaveText([
    "(0, 0) already settled",
    "(1, 1) 1 + 9 = 10: no better than 10",
    "(0, 2) 1 + 1 = 2: new",
  ]);
  await expect(scope.id("queue").getByRole("listitem")).toHaveText(["(2, 0) 2", "(0, 2) 2", "(1, 1) 10"]);
  await expect(scope.id("pseudocode").locator(".ran")).toHaveCount(5);
  const white = await scope.count(COLORS.path);
  await scope.id("queue").getByRole("button").last().hover();
  await scope.shows(COLORS.path, white + 200);
  await scope.field("Run to distance").fill("4");
  await scope.press("Go");
  await expect(scope.id("current-count")).toHaveText("4");
});

test("the inspector shows a cell as of the step, and jumps through its history", async ({ scope, page }) => {
  await scope.seek(1);
  await page.mouse.click(...(await scope.cell(2, 1, SIZE)));
  await expect(scope.id("inspector")).toContainText("(2, 1) · not discovered yet");
  await page.getByRole("button", { name: "Discovered at 3" }).click();
  await expect(scope.id("inspector")).toContainText("on the frontier");
  await page.getByRole("button", { name: "run to here" }).click();
  await expect(scope.id("narration")).toContainText("Settle (2, 1)");
  await scope.shows(COLORS.selection);
  await page.keyboard.press("Shift+ArrowRight");
  await expect(scope.id("inspector")).toContainText("(3, 1) · on the frontier");
});

test("the tree is drawn when asked for", async ({ scope }) => {
  await scope.example("cave");
  await scope.seek(6000);
  const plain = await scope.picture();
  await scope.press("Tree");
  await expect
    .poll(async () => (await scope.picture()).data.filter((value, at) => value !== plain.data[at]).length)
    .toBeGreaterThan(20_000);
});

test("two algorithms share a timeline, and the page says why A* saves little in a cave", async ({ scope, page }) => {
  for (const preset of ["open", "maze", "trap"]) {
    await scope.example("cave");
    await expect(scope.id("comparison")).toBeHidden();
    await scope.example(preset);
    await expect(scope.id("comparison")).toHaveText(/A\* settles [5-9]\d(\.\d)?% fewer/);
  }
  await scope.seek(30);
  await expect(page.getByRole("button", { name: "30 settled" })).toHaveCount(2);
  await scope.example("cave");
  await scope.unfold("Algorithm and moves");
  await scope.field("Compare with").selectOption("astar");
  await expect(scope.id("comparison")).toContainText("every cell ahead costs only 1");
});

test("painting reruns the search and rewrites the text, with undo and redo", async ({ scope, page }) => {
  await scope.press("Edit");
  await scope.drag(await scope.cell(2, 0, SIZE), await scope.cell(2, 2, SIZE));
  await expect(scope.box).toHaveValue("11#9\n19#1\n11#1\n");
  await expect(page.getByText("No path", { exact: true })).toBeVisible();
  await scope.press("7");
  await page.mouse.click(...(await scope.cell(2, 2, SIZE)));
  await scope.answers(11);
  await scope.press("Undo");
  await scope.press("Undo");
  await expect(scope.box).toHaveValue(GRID);
  await page.keyboard.press("Control+Shift+Z");
  await expect(scope.box).toHaveValue("11#9\n19#1\n11#1\n");
});

test("the start and goal can be dragged", async ({ scope }) => {
  await scope.drag(await scope.cell(3, 2, SIZE), await scope.cell(3, 0, SIZE));
  await scope.answers(11);
  await scope.drag(await scope.cell(0, 0, SIZE), await scope.cell(2, 0, SIZE));
  await scope.answers(9);
  await scope.id("variations").getByRole("button").click();
  await scope.answers(5);
});

test("the brush paints the cost that is typed, or refuses it", async ({ scope }) => {
  await scope.box.fill("10,20,30\n#,#,40");
  await scope.answers(90);
  await scope.press("Edit");
  await scope.field("Cost to paint").pressSequentially("2000000");
  await scope.page.mouse.click(...(await scope.cell(1, 0, [3, 2])));
  await expect(scope.alert).toContainText("from 0 to 1,000,000");
  await scope.answers(90);
  await scope.field("Cost to paint").fill("750");
  await scope.page.mouse.click(...(await scope.cell(1, 0, [3, 2])));
  await scope.answers(820);
});
