// Nothing that the user made is lost: by an edit, a second action, Back or a reload.
import { expect, fileOf, level, PAGE, test } from "./support.mjs";

const MAP = fileOf("a.map", "type octile\nheight 2\nwidth 4\nmap\n....\n....");
const SCENARIOS = fileOf("a.map.scen", "version 1\n0 a.map 4 2 0 0 1 1 1.41421\n0 a.map 4 2 0 0 3 0 3");

test.beforeEach(({ scope }) => scope.open());

test("a maze keeps its ends through painting, dragging and typing", async ({ scope, page }) => {
  await scope.box.fill("#S..\n#.#.\n#..E");
  await scope.answers(4);
  await scope.drag(await scope.cell(3, 2, [4, 3]), await scope.cell(3, 0, [4, 3]));
  await expect(scope.box).toHaveValue("#S.E\n#.#.\n#...\n");
  await scope.press("Edit");
  await scope.press("5");
  await page.mouse.click(...(await scope.cell(2, 0, [4, 3])));
  await scope.answers(6);
  await scope.box.press("Control+End");
  await scope.box.press("Enter");
  await page.waitForTimeout(300);
  await scope.answers(6);
});

test("only a brush that is on show paints", async ({ scope, page }) => {
  await scope.box.fill("10,20\n30,40");
  await scope.press("Edit");
  await scope.field("Cost to paint").fill("500");
  await scope.box.fill("123\n456\n789");
  await scope.answers(20);
  await page.mouse.click(...(await scope.cell(1, 1, [3, 3])));
  await expect(scope.box).toHaveValue("123\n4#6\n789\n");
  await scope.press("Undo");
  await scope.field("Part 2").check();
  await expect(page.getByRole("button", { name: "Wall", exact: true })).toBeDisabled();
  await scope.drag(await scope.cell(1, 0, [15, 15]), await scope.cell(1, 2, [15, 15]));
  await expect(scope.box).toHaveValue("193\n496\n799\n");
  await expect(scope.field("Part 2")).toBeChecked();
});

test("a stroke is whole, however slow the engine is to follow it", async ({ scope, page }) => {
  await scope.box.fill("111\n111\n111");
  await scope.answers(4);
  await scope.press("Edit");
  const [top, bottom] = [await scope.cell(1, 0, [3, 3]), await scope.cell(1, 2, [3, 3])];
  const isBusy = scope.holdEngine(3000);
  await page.mouse.move(...top);
  await page.mouse.down();
  await page.waitForTimeout(400);
  await page.mouse.move(...bottom);
  await page.mouse.up();
  await isBusy;
  await expect(scope.box).toHaveValue("1#1\n1#1\n1#1\n");
});

test("a stroke on a large grid survives a reload, and never lands on a newer input", async ({ scope, page }) => {
  await scope.choose(fileOf("large.txt", level(1500)));
  await scope.answers(2998);
  await scope.press("Edit");
  await scope.drag(await scope.cell(700, 0, [1500, 1500]), await scope.cell(700, 1530, [1500, 1500]));
  await scope.drag(await scope.cell(700, 40, [1500, 1500]), await scope.cell(700, -20, [1500, 1500]));
  await page.reload();
  await expect(page.getByText("No path", { exact: true })).toBeVisible();
  await scope.press("Edit");
  await page.mouse.move(...(await scope.cell(900, 500, [1500, 1500])));
  await page.mouse.down();
  await scope.paste("123\n456");
  await scope.answers(11);
  await page.mouse.move(...(await scope.cell(1, 0, [3, 2])), { steps: 5 });
  await page.mouse.up();
  await page.waitForTimeout(300);
  await expect(scope.box).toHaveValue("123\n456");
});

test("Back and Forward keep a large input, and the step of a running animation", async ({ scope, page }) => {
  await scope.box.fill("12\n34");
  await expect(page).toHaveURL(/#cave\?v=/);
  await page.getByRole("link", { name: "Ukraine tour" }).click();
  await page.getByRole("link", { name: "Cave" }).click();
  await scope.paste(level(400));
  await expect.poll(async () => Number(await scope.stage.getAttribute("data-step"))).toBeGreaterThan(5000);
  await page.goBack();
  await page.goBack();
  await scope.answers(6);
  await page.goForward();
  await page.goForward();
  await scope.answers(798);
  await expect.poll(async () => Number(await scope.slider.inputValue())).toBeGreaterThan(5000);
  expect(Number(await scope.slider.inputValue())).toBeLessThan(100_000);

  await page.goto("about:blank");
  await page.goBack();
  await scope.answers(798);
});

test("a link holds the edits and the chosen pane", async ({ scope, page, context }) => {
  await scope.example("trap");
  await expect(scope.id("comparison")).toBeVisible();
  await scope.seek(30);
  await page.getByRole("button", { name: /^Dijkstra 30/ }).click();
  await scope.press("Edit");
  await scope.stage.focus();
  for (const key of ["Shift+ArrowRight", "Shift+ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(scope.box).toHaveValue(/S#/);
  for (const pane of [/^Dijkstra \d/, /^A\* \d/]) {
    await page.getByRole("button", { name: pane }).click();
    await scope.press("Share");
    const other = await context.newPage();
    await other.goto(await scope.field("Link to this moment").inputValue());
    await expect(other.getByRole("button", { name: pane })).toHaveAttribute("aria-pressed", "true");
    await expect(other.getByLabel("Puzzle input")).toHaveValue(/S#/);
    await other.close();
    await page.keyboard.press("Escape");
  }
});

test("scenario results outlast a reload, and are never another problem's", async ({ scope, page }) => {
  await scope.choose(MAP, SCENARIOS);
  await scope.press("Show scenario 1");
  await scope.answers("1.41421356");
  await scope.unfold("Algorithm and moves");
  await scope.field("Moves").selectOption("four");
  await scope.answers(2);
  await expect(page.getByRole("row").nth(1)).toContainText("1.41421 ✓");
  await scope.press("Run all 2");
  await expect(scope.id("scenario-summary")).toHaveText("2 of 2 match.");
  await page.reload();
  await expect(scope.id("scenario-summary")).toHaveText("2 of 2 match.");
  await scope.press("Edit");
  await page.mouse.click(...(await scope.cell(2, 0, [4, 2])));
  await expect(scope.id("scenario-summary")).toBeEmpty();
});

test("going back to Ukraine brings back the game, and a faulty board's notice goes", async ({ scope, page }) => {
  await page.getByRole("link", { name: "Ukraine tour" }).click();
  await scope.press("Remove Lviv");
  await scope.unfold("Tickets and rules");
  await scope.field("Your city").selectOption("Kyiv");
  await scope.field("Tickets").selectOption("1");
  await expect(page.getByText("of 1 ticket used")).toBeVisible();
  const cost = await scope.id("tour-cost").textContent();
  await scope.choose(fileOf("board.json", "{"));
  await expect(scope.alert).toContainText("not valid JSON");
  await scope.choose(fileOf("board.json", '{"version":1,"cities":[{"name":"A"}],"roads":[]}'));
  await expect(scope.id("hand").getByRole("button")).toHaveCount(0);
  await expect(scope.alert).toBeHidden();
  await page.reload();
  await scope.unfold("Board");
  await scope.press("Back to Ukraine");
  await scope.costs(cost);
});

test("two exports at once both arrive", async ({ scope, page }) => {
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  await scope.press("Share");
  await scope.press("GIF of the run");
  await scope.press("Distances as CSV");
  await expect.poll(() => names.toSorted(), { timeout: 90_000 }).toEqual(["distances.csv", "pathscope.gif"]);
});

test("crashes that are not the problem's fault never blank it", async ({ scope, page }) => {
  await scope.box.fill("123\n456");
  for (let crash = 0; crash < 3; crash++) {
    await scope.seek(2 + crash);
    await page
      .workers()
      .at(-1)
      .evaluate(() => delete self.Blob);
    await scope.press("Share");
    await scope.press("Path as CSV");
    await page.keyboard.press("Escape");
    await expect(scope.alert).toContainText("the engine has restarted");
    await scope.press("Close");
  }
  await scope.seek(1);
  await scope.answers(11);
});

test("notices go with their cause", async ({ scope, page }) => {
  await scope.open(`${PAGE}#cave?v=1&s=AAAA`);
  await expect(scope.alert).toContainText("damaged");
  await scope.example("teaching");
  await expect(scope.alert).toBeHidden();
  await scope.press("Explain");
  await scope.field("Run to distance").fill("999");
  await scope.press("Go");
  await expect(page.getByText("never gets that far")).toBeVisible();
  await scope.example("cave");
  await expect(page.getByText("never gets that far")).toBeHidden();
});

test("both fronts are inspected, and the last step gives the meeting", async ({ scope, page }) => {
  await scope.example("teaching");
  await scope.unfold("Algorithm and moves");
  await scope.field("Algorithm").selectOption("bidirectional");
  await scope.field("Moves").selectOption("eight");
  await expect(scope.id("variations")).toHaveText("Eight-way");
  await scope.seek(25);
  await page.mouse.click(...(await scope.cell(4, 3, [8, 6])));
  await expect(scope.id("narration")).toContainText("(4, 3)");
  await expect(scope.id("inspector")).toContainText(/\(4, 3\) · settled · from the/);
  await scope.field("Run to distance").fill("1.41");
  await scope.press("Go");
  await expect(scope.id("current-count")).toHaveText("1.41");
  await scope.press("To the end");
  await expect(scope.id("narration")).toContainText(/best meeting .* 2 × [\d.]+ ≥/);
});

test("a session of version 1 opens whole", async ({ scope, page }) => {
  const moment = { step: 2, camera: { x: 0.5, y: 0.5, zoom: 1 } };
  const source = { kind: "text", text: String(MAP.buffer), name: "a.map" };
  const ends = [{ goal: { x: 2, y: 0 } }, {}];
  const board = '{"version":1,"cities":[{"name":"A"},{"name":"B"}],"roads":[{"from":"A","to":"B","steps":7}]}';
  const snapshot = {
    cave: { ...moment, problem: { source, part: 1, algorithms: ["astar"], countStart: true, ends } },
    tour: { ...moment, problem: { board, cards: ["A", "B"], roundTrip: true, objective: "steps", preselect: false } },
    scenarios: { kind: "text", text: String(SCENARIOS.buffer) },
    ...{ tree: true, trains: true, explaining: false },
  };
  await page.addInitScript(
    (saved) => sessionStorage.setItem("pathscope.session", saved),
    JSON.stringify({ version: 1, address: PAGE, snapshot }),
  );
  await page.reload();
  await scope.answers(3);
  await scope.isAt(2);
  await expect(page.getByRole("button", { name: "Run all 2" })).toBeVisible();
  await page.getByRole("link", { name: "Ukraine tour" }).click();
  await scope.costs(14);
  await expect(page.getByRole("button", { name: "Trains" })).toHaveAttribute("aria-pressed", "true");
});
