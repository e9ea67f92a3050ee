import { COLORS, expect, fileOf, test } from "./support.mjs";

const RAY = [255, 77, 126];
const ROWS = [".......", "...@...", "...@...", "...@..."];
const MAP = fileOf("wall.map", `type octile\nheight 4\nwidth 7\nmap\n${ROWS.join("\n")}`);
/** From the top left to each cell of the top row, three times over. */
const SCENARIOS = fileOf(
  "wall.map.scen",
  `version 1\n${Array.from({ length: 18 }, (_, row) => `0 wall.map 7 4 0 0 ${1 + (row % 6)} 0 ${1 + (row % 6)}`).join("\n")}`,
);

test("jump points race A*, with their scans drawn and told, and go into a link", async ({ scope, page }) => {
  await scope.open();
  await scope.example("jumps");
  await expect(scope.id("comparison")).toContainText("JPS");
  await scope.seek(1);
  await scope.shows(RAY, 300);
  await scope.press("Explain");
  await expect(scope.id("narration")).toContainText(/Take .* Scans find \d+ jump points/);
  await expect(scope.id("pseudocode").locator(".ran", { hasText: "scan" })).toHaveCount(1);
  await page.reload();
  await expect(scope.id("comparison")).toContainText("JPS");
});

test("the path is drawn whole, and the narration names each jump", async ({ scope }) => {
  await scope.open();
  await scope.choose(MAP);
  await scope.unfold("Algorithm and moves");
  await scope.field("Algorithm").selectOption("jps");
  await scope.answers("7.82842712");
  await expect(scope.slider).toHaveAttribute("max", "3");
  await scope.seek(3);
  await scope.shows(COLORS.path, 1500);
  await scope.press("Explain");
  await scope.seek(1);
  await expect(scope.id("narration")).toContainText("(4, 0) 0 + 4 = 4: new");
});

test("where jumps do not apply the page says why, and still answers", async ({ scope }) => {
  await scope.open();
  await scope.example("jumps");
  await scope.paste("19\n11");
  await scope.answers(2);
  await expect(scope.id("stand-in")).toContainText("These cost from 1 to 9");
  await scope.paste("S.\n.E");
  await expect(scope.id("stand-in")).toContainText("eight-way");
  await scope.unfold("Algorithm and moves");
  await scope.field("Moves").selectOption("eight");
  await scope.answers("1.41421356");
  await expect(scope.id("stand-in")).toHaveCount(0);
});

test("a scenario is found by its number, and each algorithm's steps are charted", async ({ scope, page }) => {
  await scope.open();
  await scope.choose(MAP, SCENARIOS);
  await scope.field("Scenario number").fill("17");
  await page.keyboard.press("Enter");
  await scope.answers(5);
  await expect(page.getByRole("row", { name: /Show scenario 17/ })).toContainText("5 ✓");
  await scope.unfold("Steps against path length");
  const chart = scope.id("steps-chart");
  await expect(chart).toHaveAttribute("aria-busy", "false");
  await expect(chart.locator("g[data-algorithm=dijkstra] circle")).toHaveCount(16);
  await expect(chart.getByRole("row", { name: /JPS/ }).getByRole("cell").last()).toHaveText("2");
});
