import { readdirSync } from "node:fs";
import { casePath, expect, fileOf, readCase, test } from "./support.mjs";

test("a paste replaces the example, and both answers can be copied", async ({ scope, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await scope.open();
  await scope.paste(readCase("grids/cave-100.txt"));
  await scope.answers(557, 2794);
  await expect(scope.box).toHaveValue(readCase("grids/cave-100.txt"));
  await scope.press("Copy the second answer");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("2794");
});

test("every form opens as a file", async ({ scope }) => {
  await scope.open();
  for (const name of readdirSync(casePath("forms"))) {
    await scope.box.fill("11");
    await scope.answers(1);
    await scope.choose(casePath(`forms/${name}`));
    await scope.answers(42, 180);
  }
});

test("a dropped file opens", async ({ scope, page }) => {
  await scope.open();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["19\n11"], "cave.txt"));
    return transfer;
  });
  await scope.stage.dispatchEvent("drop", { dataTransfer });
  await scope.answers(2);
});

test("a refused input keeps its text and shows no stale answer", async ({ scope }) => {
  await scope.open();
  for (const { file, line } of JSON.parse(readCase("expected.json")).refused) {
    await scope.box.fill("12\n34");
    await scope.answers(6);
    await scope.box.fill(readCase(file));
    await expect(scope.alert).toContainText(line ? `Line ${line}, column` : "The input");
    await scope.answers("", "");
    await expect(scope.box).toHaveValue(readCase(file));
    await expect(scope.stage).not.toHaveAttribute("data-step");
  }
});

test("markup in an input stays text", async ({ scope, page }) => {
  await scope.open();
  await scope.box.fill("1,2\n3,<img");
  await expect(scope.alert).toContainText("“<img”");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a matrix has no part 2, and can count its start", async ({ scope, page }) => {
  await scope.open();
  await scope.field("Part 2").check();
  await scope.box.fill("700,5\n20,300");
  await scope.answers(305, "");
  await expect(scope.id("reading")).toContainText("2 × 2 matrix");
  await expect(scope.field("Cheapest path")).toBeChecked();
  await scope.field("Rules").selectOption("chiton");
  await expect(scope.field("Part 2")).toBeDisabled();
  await expect(page.getByText("only for costs from 1 to 9")).toBeVisible();
  await scope.unfold("Algorithm and moves");
  await scope.field("Count the start cell").check();
  await scope.answers(1005);
  await scope.field("Moves").selectOption("eight");
  await scope.box.fill("S.\n.E");
  await expect(scope.id("reading")).toContainText("maze");
  await scope.field("Moves").selectOption("eight");
  await scope.answers("1.41421356");
});

test("no path is a result that can be scrubbed", async ({ scope, page }) => {
  await scope.open();
  await scope.box.fill("11#1\n11#1");
  await expect(page.getByText("No path", { exact: true })).toBeVisible();
  await scope.seek(2);
  await scope.seek(4);
  await expect(scope.id("frontier-count")).toHaveText("0");
});

test("a map's scenarios can be picked and all run", async ({ scope }) => {
  const rows = ["0 0 1 1 1.41421", "0 0 3 0 0", "2 0 0 0 2", "0 0 1 0 7.00"].map(
    (row) => `0\told/dir/a.map\t4\t2\t${row}`,
  );
  await scope.open();
  await scope.choose(
    fileOf("a.map.scen", `version 1\n${rows.join("\n")}`),
    fileOf("a.map", "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@."),
  );
  await expect(scope.id("reading")).toContainText("Moving AI map");
  await scope.press("Show scenario 3");
  await expect(scope.alert).toContainText("(2, 0) is a wall");
  await scope.press("Run all 4");
  await expect(scope.id("scenario-summary")).toHaveText("2 of 4 match.");
  await expect(scope.page.getByRole("row").nth(3)).toContainText("blocked end");
  await scope.press("Show scenario 1");
  await scope.answers("1.41421356");
});

test("a square grid that lost its line ends can be split into rows", async ({ scope }) => {
  await scope.open();
  await scope.box.fill(readCase("grids/cave-100.txt").replaceAll("\n", ""));
  await scope.press("Split it into rows");
  await scope.answers(557, 2794);
});
