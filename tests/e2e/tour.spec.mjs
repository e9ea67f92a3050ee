import { COLORS, expect, fileOf, test } from "./support.mjs";

test.beforeEach(({ scope }) => scope.open("#tour"));

test("the example hand shows its route, its itinerary and what tickets are worth", async ({ scope, page, context }) => {
  await scope.costs(24);
  await scope.shows(COLORS.route, 200);
  await expect(scope.id("itinerary").getByRole("row").last().getByRole("cell")).toHaveText([/Vinnytsia/, "24", "0"]);
  await expect(page.locator(".worth b")).toHaveText(["37", "29", "27", "26", "24"]);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await scope.press("Copy the itinerary");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Best route: 24 steps\n1\. .+ → .+ \(road, 3 steps\): total 3, 4 tickets left/,
  );
});

test("the three phases replay the solver", async ({ scope, page }) => {
  await scope.press("Explain");
  await scope.press("1 · Search");
  await expect(scope.id("narration")).toContainText("Settle Lviv at distance 0");
  await scope.shows(COLORS.frontier);
  await expect(page.getByRole("button", { name: "Tree" })).toBeVisible();
  await scope.stage.focus();
  await expect(async () => {
    await page.keyboard.press("ArrowRight");
    await expect(scope.id("narration")).toContainText(/: better than/, { timeout: 60 });
  }).toPass({ intervals: [0] });
  await page.keyboard.press("Shift+ArrowRight");
  await expect(scope.id("inspector")).toContainText("Lviv · settled");

  await scope.seek(1470 + 448);
  await expect(scope.id("narration")).toContainText(/Best so far: (\S+ → ){6}\S+ = 24/);
  const sums = await scope.id("costs").locator("td.sum:not(:empty)").allTextContents();
  const least = Math.min(...sums.map((sum) => Number(sum.split("=")[1])));
  expect(sums).toHaveLength(6);
  await expect(scope.id("costs").locator(".least")).toContainText(`= ${least}`);
  await expect(scope.id("candidate-count")).toHaveText(String(least));
  await expect(page.getByRole("button", { name: "Tree" })).toBeHidden();
  const fromLvivToLutsk = scope.id("costs").locator("tbody td").nth(1);
  await fromLvivToLutsk.hover();
  await expect(fromLvivToLutsk).toHaveAttribute("title", /^0 tickets: 3\n1 ticket: /);
  await scope.press("3 · Travel");
  await expect(scope.id("caption")).toContainText("Set off from");
});

test("the terms change the route", async ({ scope }) => {
  await scope.unfold("Tickets and rules");
  await scope.field("Show the published shortcut").check();
  await expect(scope.id("shortcut")).toContainText("takes 29");
  await scope.shows(COLORS.rival);
  await scope.field("Fewest").selectOption("turns");
  await scope.costs(13.01);
  await scope.field("Fewest").selectOption("steps");
  await scope.takeCards("Drohobych, Lutsk, Konotop, Bila Tserkva, Kryvyi Rih, Kherson, Donetsk");
  await expect(scope.id("shortcut")).toContainText("not legal");
  await scope.takeCards("Drohobych Kovel Poltava Balta Cherkasy Simferopol Donetsk");
  await scope.field("Round trip").check();
  await scope.costs(39);
  await scope.field("Round trip").uncheck();
  await scope.takeCards("Івано-Франківськ, Kiev, sumy, Khmelnytskyi");
  await scope.field("Your city").selectOption("Uzhhorod");
  await scope.field("Tickets").selectOption("1");
  await scope.costs(23);
});

test("cards are chosen by region, on the map and by dealing", async ({ scope, page }) => {
  await scope.press("Clear");
  await scope.costs("");
  await scope.unfold("Choose by region");
  await scope.press("Kherson");
  await scope.costs(0);
  const [x, y] = await scope.cell(663, 618, [1000, 667]);
  await page.mouse.click(x, y);
  await expect(scope.id("hand")).toContainText("Simferopol");
  await scope.costs(4);
  await scope.press("Deal");
  await expect(scope.id("hand").getByRole("button")).toHaveCount(7);
  await scope.takeCards("Lviv, Poltva");
  await expect(scope.alert).toContainText("Did you mean Poltava?");
  await expect(scope.alert).not.toContainText("column");
});

test("all hands are solved, and can be cancelled", async ({ scope }) => {
  await scope.unfold("How good is my hand?");
  await scope.press("Solve all 279,936 hands");
  await scope.page.getByRole("button", { name: "Cancel" }).dispatchEvent("click");
  await scope.press("Solve all 279,936 hands");
  await expect(scope.id("standing")).toContainText("The totals sum to 7,049,921.", { timeout: 60_000 });
  await expect(scope.id("standing")).toContainText("From 9 to 42");
});

test("a user's own board opens, and a faulty one is refused by entry", async ({ scope }) => {
  const board = {
    version: 1,
    cities: ["<b>A</b>", "B", "C"].map((name) => ({ name })),
    roads: [{ from: "<b>A</b>", to: "B", steps: 1_000_000 }],
  };
  await scope.choose(fileOf("board.json", JSON.stringify({ ...board, trains: [{ from: "B", to: "Z" }] })));
  await expect(scope.alert).toContainText("trains[0].to is “Z”");
  await scope.costs(24);
  await scope.choose(fileOf("board.json", JSON.stringify(board)));
  await scope.unfold("Choose by region");
  await scope.press("<b>A</b>");
  await scope.press("B");
  await scope.costs(1_000_000);
  await scope.press("C");
  await expect(scope.alert).toContainText("No trip reaches C");
});

test("on a phone the ticket chart stays in sight and can be tapped", async ({ scope, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await scope.unfold("Tickets and rules");
  const { x, y, width, height } = await page.getByTitle("1 ticket:").boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await scope.costs(29);
});
