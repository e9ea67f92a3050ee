import { PNG } from "pngjs";
import { COLORS, expect, fileOf, test } from "./support.mjs";

async function openGraph(scope, text, cost) {
  await scope.open("#graph");
  scope.box = scope.field("Graph");
  if (text) await scope.paste(text);
  if (cost) await expect(scope.id("graph-cost")).toHaveText(cost);
}

test("a text that leaves direction open is asked about, and a grid is offered its own view", async ({ scope }) => {
  await openGraph(scope, "A B 4\nC B 0.1\nA C 9");
  await expect(scope.id("graph-cost")).toHaveText("");
  await scope.press("Two-way (undirected)");
  await expect(scope.id("graph-cost")).toHaveText("4.1");
  await scope.press("Make them one-way");
  await expect(scope.id("graph-cost")).toHaveText("9");

  await scope.paste("119\n911");
  await scope.press("Open it as a grid");
  await scope.answers(3);
  scope.box = scope.field("Puzzle input");
  await scope.paste("X -> Y 2\nY -> Z 5");
  await scope.press("Open it as a graph");
  await expect(scope.id("graph-cost")).toHaveText("7");
});

test("among several numbers the user chooses the weight, and the choice survives a reload", async ({ scope, page }) => {
  await openGraph(scope, "digraph { A -> B [minutes=30, price=4]; B -> C [minutes=5, price=9] }");
  await scope.press("minutes");
  await expect(scope.id("graph-cost")).toHaveText("35");
  await scope.field("Weights").selectOption("price");
  await expect(scope.id("graph-cost")).toHaveText("13");
  await page.reload();
  await expect(scope.id("graph-cost")).toHaveText("13");
  await scope.field("Weights").selectOption("");
  await expect(scope.id("graph-cost")).toHaveText("2");
  await scope.press("Draw");
  await scope.stage.click({ position: { x: 60, y: 60 } });
  await expect(scope.alert).toContainText("rewritten as a list of edges");
});

test("a .gr file and its .co open together or one after the other", async ({ scope }) => {
  const gr = fileOf("a.gr", "p sp 3 2\na 1 2 5\na 2 3 6\n");
  const co = fileOf("a.co", "p aux sp co 3\nv 1 30000000 50000000\nv 2 30000010 50000000\nv 3 30000020 50000010\n");
  await openGraph(scope);
  for (const turns of [[[co, gr]], [[gr, co]], [[gr], [co]], [[co], [gr]]]) {
    await scope.paste("A -> B 1\nB -> C 1");
    await expect(scope.id("graph-cost")).toHaveText("2");
    for (const [index, files] of turns.entries()) {
      if (index > 0) await expect(scope.box).toHaveValue(/^p /);
      await scope.choose(...files);
    }
    await expect(scope.id("reading")).toHaveText("a.gr: 3 nodes and 2 edges.");
  }
});

test("coordinates are joined to no other kind of graph, and a text that holds both parts stands alone", async ({
  scope,
}) => {
  const coordinates = "p aux sp co 2\nv 1 0 0\nv 2 5 5\n";
  await openGraph(scope, "p sp 3 2\na 1 2 5\na 2 3 6\n", "11");
  await scope.paste(`${coordinates}p sp 2 1\na 1 2 4\n`);
  await expect(scope.id("graph-cost")).toHaveText("4");
  await scope.paste("A -> B 1\nB -> C 1");
  await expect(scope.id("graph-cost")).toHaveText("2");
  await scope.paste(coordinates);
  await expect(scope.alert).toContainText("Open them together with its .gr file");
  await scope.paste("A -> B 3\nB -> C 4");
  await expect(scope.id("graph-cost")).toHaveText("7");
});

test("an end that is typed replaces the one that was chosen, and other typing leaves it", async ({ scope }) => {
  await openGraph(scope, "A -- B 1\nB -- C 2\nC -- D 4", "7");
  await scope.unfold("Search");
  for (const [end, node, cost] of [
    ["Start", "B", "6"],
    ["Goal", "C", "2"],
  ]) {
    await scope.field(end).fill(node);
    await scope.field(end).press("Enter");
    await expect(scope.id("graph-cost")).toHaveText(cost);
  }
  await scope.box.press("Control+End");
  await scope.box.pressSequentially("\nD -- E 8");
  await expect(scope.id("reading")).toContainText("5 nodes");
  await expect(scope.id("headline")).toContainText("from B to C");
  await scope.box.pressSequentially("\nsource: A");
  await expect(scope.id("headline")).toContainText("from A to C");
  await scope.box.pressSequentially("\ngoal: E");
  await expect(scope.id("graph-cost")).toHaveText("15");
});

test("edits in the picture rewrite the text, and can be undone", async ({ scope, page }) => {
  const text = "A -> B 4 # the ferry\nA x=0 y=0\nB x=100 y=0\n";
  await openGraph(scope, text, "4");
  await scope.seek(2);
  const { x, y, width, height } = await scope.stage.boundingBox();
  const [across, down] = [x + width / 2, y + height / 2];
  await page.mouse.click(across, down);
  await scope.field("Weight from A to B").fill("2.5");
  await page.keyboard.press("Enter");
  await expect(scope.id("graph-cost")).toHaveText("2.5");
  await expect(scope.box).toHaveValue(/^A -> B 2.5 # the ferry\n/);

  await scope.drag([across + 150, down], [across + 150, down - 60]);
  await expect(scope.box).toHaveValue(/B x=100 y=20\n/);
  await scope.press("Draw");
  await page.mouse.click(across, down + 75);
  await expect(scope.id("reading")).toHaveText("3 nodes and 1 edge.");
  for (let undone = 0; undone < 3; undone++) await scope.press("Undo");
  await expect(scope.box).toHaveValue(text);
});

test("nodes are joined and removed in the picture, and so are edges", async ({ scope, page }) => {
  await openGraph(scope, "A -> B 4\nB -> C 4\nA x=0 y=0\nB x=50 y=40\nC x=100 y=0\n", "8");
  const { x, y, width, height } = await scope.stage.boundingBox();
  const click = (across, down) => page.mouse.click(x + width / 2 + 4.68 * across, y + height / 2 + 4.68 * down);
  await scope.press("Draw");
  await click(-50, 20);
  await expect(scope.id("node-editor")).toContainText("A");
  await click(50, 20);
  await expect(scope.id("graph-cost")).toHaveText("1");
  await scope.press("Draw");

  await click(0, 20);
  await expect(scope.field("Weight from A to C")).toBeVisible();
  await scope.press("Remove");
  await expect(scope.id("graph-cost")).toHaveText("8");
  await click(0, -20);
  await scope.press("Remove");
  await expect(scope.id("reading")).toHaveText("2 nodes and 0 edges.");
  await scope.press("Undo");
  await expect(scope.id("graph-cost")).toHaveText("8");
});

test("Dijkstra is shown to fail on a negative edge, and a negative cycle is drawn", async ({ scope }) => {
  await openGraph(scope);
  await scope.example("negative");
  await expect(scope.id("graph-cost")).toHaveText("5");
  await expect(scope.id("dearer")).toHaveText("Dijkstra found 6, best 5.");
  await scope.example("cycle");
  await expect(scope.id("graph-route")).toContainText("A → B → C → D → A");
  await expect(scope.id("graph-cost")).toHaveText("");
  await scope.slider.press("End");
  await scope.shows(COLORS.rival, 500);
});

test("practice explains a wrong choice, follows a tie and survives a reload", async ({ scope, page }) => {
  await openGraph(scope, "S -> A 1\nS -> B 1\nB -> T 2", "3");
  await scope.press("Practice");
  await expect(scope.id("graph-cost")).toHaveText("");
  await scope.press("T");
  await expect(scope.id("practice")).toContainText("no step has reached T");
  await scope.press("S");
  await scope.field("A").fill("1");
  await scope.field("B").fill("2");
  await scope.press("Check");
  await expect(scope.id("practice")).toContainText("Look again at B. Its offer is 0 + 1 = 1: new.");
  await scope.field("B").fill("1");
  await scope.press("Check");
  await scope.press("B");
  await scope.field("T").fill("3");
  await scope.press("Check");
  await scope.isAt(2);
  await scope.press("Table");
  await expect(scope.id("step-table").locator("tbody tr").last()).toHaveText("2B01 (S)1 (S)3 (B)");
  await page.reload();
  await scope.isAt(2);
  await expect(scope.id("one-line")).toContainText("Settle B");
  await expect(scope.id("practice")).toContainText("Which node");
});

test("a log opens at its first fault, which exports as SVG and as a slide", async ({ scope }) => {
  await openGraph(scope, "A -> B 5\nA -> C 1\nC -> B 1", "1");
  await scope.unfold("Debug my program");
  await scope.field("What it printed").fill("A 0\nB 5\nC 1");
  await scope.press("Debug");
  await expect(scope.id("verdict")).toContainText("Line 2 takes B at distance 5. Its true distance is 2.");
  await scope.isAt(2);
  await scope.press("Share");
  const svg = String(await scope.download("SVG of this step"));
  expect([">∞</text>", ">B</text>", "#ff7043"].filter((part) => !svg.includes(part))).toEqual([]);
  const { width, height } = PNG.sync.read(await scope.download("PNG of the view"));
  expect([width, height]).toEqual([1920, 1080]);
});

test("a click or a drag in the city moves its start", async ({ scope, page }) => {
  await openGraph(scope);
  await scope.example("city");
  await expect(scope.id("reading")).toContainText(/1\d\d,\d{3} nodes/);
  await scope.seek(50_000);
  await scope.shows(COLORS.frontier, 200);
  const before = await scope.id("headline").textContent();
  const { x, y, width, height } = await scope.stage.boundingBox();
  await page.mouse.click(x + 0.6 * width, y + 0.3 * height);
  await scope.press("Start here");
  await expect(scope.id("headline")).toContainText("Dijkstra");
  await expect(scope.id("headline")).not.toHaveText(before);

  const clicked = await scope.id("headline").textContent();
  await scope.drag([x + 0.6 * width, y + 0.3 * height], [x + 0.45 * width, y + 0.6 * height]);
  await expect(scope.id("headline")).not.toHaveText(clicked);
  await scope.press("Undo");
  await expect(scope.id("headline")).toHaveText(clicked);
});

test("a practice link opens at the start, however far its maker has gone", async ({ scope, page }) => {
  await openGraph(scope, "S -> A 1\nA -> T 2", "3");
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => {
      window.copied = text;
    };
  });
  await scope.press("Practice");
  await scope.press("S");
  await scope.field("A").fill("1");
  await scope.press("Check");
  await scope.isAt(1);
  await scope.press("A");
  await scope.press("Copy a link");
  const link = await page.evaluate(() => window.copied);
  await page.goto("about:blank");
  await scope.open(link);
  await expect(scope.id("practice")).toContainText("Which node");
  await scope.isAt(0);
});

test("long decimals are whole in the answer and the inspector, and cut in the narration", async ({ scope }) => {
  await openGraph(scope, "A -> B 0.000123456789\nB -> C 1025.209715946", "1025.209839402789");
  await expect(scope.id("graph-cost").locator("small")).toHaveText("9839402789");
  await scope.press("Explain");
  await scope.seek(2);
  await expect(scope.id("narration")).toContainText("0.000123… + 1,025.20… = 1,025.20…: new");
  await scope.id("narration").getByRole("button").click();
  await expect(scope.id("inspector")).toContainText("1,025.209839402789");
});

test("attributes that are passed over share a line", async ({ scope }) => {
  await openGraph(scope, "digraph { A -> B [weight=3, road=M1, surface=tar] }", "3");
  await expect(scope.id("passed-over")).toHaveText("Passed over: attributes road, surface");
});

test("an end among streets is typed as degrees in either order, and a node shows its own", async ({ scope }) => {
  await openGraph(scope);
  const coordinates = [
    [24, 49.8],
    [24.01, 49.8],
    [24.01, 49.81],
    [24.02, 49.81],
  ];
  await scope.field("Graph").fill(JSON.stringify({ type: "LineString", coordinates }));
  await expect(scope.id("headline")).toContainText("from 1 to 4");
  await scope.unfold("Search");
  for (const [end, degrees] of [
    ["Start", "24.011, 49.8"],
    ["Goal", "49.81, 24.009"],
  ]) {
    await scope.field(end).fill(degrees);
    await scope.field(end).blur();
  }
  await expect(scope.id("headline")).toContainText("from 2 to 3");
  await expect(scope.id("graph-cost")).toHaveText("1111.951");
  await scope.stage.press("Shift+ArrowRight");
  await expect(scope.id("node-editor")).toContainText(/49\.8\d{4}, 24\.0\d{4}/);
});

test("an edit in the picture leaves a paused lesson on its step", async ({ scope }) => {
  await openGraph(scope);
  await scope.field("Graph").fill("A -> B 1\nB -> C 1\nC -> D 1\nA -> E 9\nE -> D 1\ngoal: D");
  await expect(scope.id("graph-cost")).toHaveText("3");
  await scope.seek(1);
  await scope.stage.press("Shift+ArrowRight");
  await scope.press("Remove");
  await expect(scope.id("reading")).toContainText("4 nodes");
  await expect(scope.field("Step")).toHaveValue("1");
});
