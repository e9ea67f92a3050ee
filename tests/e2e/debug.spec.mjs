// "Debug my program": a number, a path, a table or a log, judged beside the right search.
import { readdirSync } from "node:fs";
import { COLORS, casePath, expect, fileOf, level, PHONE, readCase, test } from "./support.mjs";

const WRONG = [0xe0, 0x58, 0x2c];
const MOST_WRONG = [0x8f, 0x0d, 0x2a];
const CAVE = readCase("grids/cave-100.txt");
const DETOUR = "19111\n11191\n99991";

async function openWith(scope, grid) {
  await scope.open();
  await scope.paste(grid);
  await expect(scope.box).toHaveValue(grid);
  await scope.unfold("Debug my program");
}

async function debug(scope, printout) {
  await scope.field("What it printed").fill(printout);
  await scope.press("Debug");
}

const says = (scope, text) => expect(scope.id("verdict")).toContainText(text);

/** A program that moves only right and down, on a cave tiled five times each way. */
function rightAndDown(text) {
  const rows = text.trim().split("\n");
  const [width, height, best] = [rows[0].length, rows.length, [0]];
  for (let y = 0; y < 5 * height; y++)
    for (let x = y ? 0 : 1; x < 5 * width; x++) {
      const cost = ((rows[y % height][x % width] - 1 + Math.floor(x / width) + Math.floor(y / height)) % 9) + 1;
      best[x] = cost + Math.min(x ? best[x - 1] : Infinity, y ? best[x] : Infinity);
    }
  return best.at(-1);
}

test("a number is a suspect until the probe confirms it or clears it", async ({ scope }) => {
  await openWith(scope, CAVE);
  await debug(scope, String(rightAndDown(CAVE)));
  await says(scope, /part 2’s answer.*right and down/);
  await expect(scope.id("verdict")).not.toContainText("the cause");
  await scope.shows(COLORS.rival);

  const onProbe = rightAndDown(String(await scope.download("Save it")));
  for (const [result, words] of [
    [onProbe, "it is the cause"],
    [onProbe + 1, "the first match was chance"],
    [onProbe, "it is the cause"],
  ]) {
    await scope.field("On the probe it says").fill(String(result));
    await scope.press("Compare");
    await says(scope, words);
  }
});

test("a right number is called right, and one that fits nothing leads on to the log", async ({ scope }) => {
  await openWith(scope, CAVE);
  await debug(scope, "2794");
  await expect(scope.id("verdict").locator(".good")).toBeVisible();
  await debug(scope, "2801");
  await says(scope, /too high by 7\..*A log will show/);
});

test("a faulty log lands on its first wrong line, in a link and after a reload too", async ({ scope, page }) => {
  await openWith(scope, DETOUR);
  await debug(scope, "0 0 0\n0 1 1\n1 1 2\n2 1 3\n1 0 9\n0 2 10\n2 0 10\n3 0 11");
  const isAtFault = async () => {
    await says(scope, "Line 7");
    await expect(scope.id("faults")).toBeVisible();
    await scope.shows(COLORS.selection);
  };
  await isAtFault();
  const step = await scope.stage.getAttribute("data-step");
  await page.reload();
  await scope.isAt(step);
  await isAtFault();

  await scope.seek(1);
  await scope.press("Go to this line");
  await scope.isAt(step);

  await scope.press("Share");
  const link = await scope.field("Link to this moment").inputValue();
  await page.keyboard.press("Escape");
  await scope.press("Stop debugging");
  await expect(scope.id("faults")).toBeHidden();
  await scope.open(link);
  await isAtFault();
});

test("the example shows an error start and spread", async ({ scope, page }) => {
  await openWith(scope, CAVE);
  await scope.press("Try a faulty log");
  await says(scope, "No line of your log ever moves up");
  await page.getByRole("button", { name: /^See how it spreads/ }).click();
  await scope.shows(WRONG, 20);
});

test("a log with a wrong cost shows the costs that it seems to use, and makes a GIF", async ({ scope, page }) => {
  await openWith(scope, "1191\n1911\n1111");
  await debug(scope, "0 0 0\n1 0 1\n0 1 1\n2 0 1\n1 1 1\n0 2 2\n3 0 2\n2 1 2\n1 2 2\n3 1 3\n2 2 3\n3 2 4");
  await says(scope, "seems to pay 0 for (2, 0), which costs 9");
  const costs = page.getByLabel("Colour by the costs that it seems to use");
  await expect(page.getByText("Wrong cost", { exact: true })).toBeVisible();
  await costs.uncheck();
  await expect(page.getByText("Wrong cost", { exact: true })).toBeHidden();
  await page.reload();
  await expect(costs).not.toBeChecked();
  await costs.check();
  await scope.isAt(12);
  // Both nines are off by as much, and the cells after them have the wrong distance but the right cost.
  await scope.shows(MOST_WRONG, 15_000);
  expect(await scope.count(WRONG)).toBeLessThan(50);

  await scope.press("Share");
  const gif = await scope.download("GIF of the run");
  expect(gif.subarray(0, 6).toString()).toBe("GIF89a");
  expect(gif.toString("latin1").split("\x21\xf9\x04").length).toBeGreaterThan(12);
});

test("the first lines of a queue that would correct itself are not accused", async ({ scope }) => {
  await openWith(scope, "19111\n11111\n11111\n11111");
  await debug(scope, "0 0 0\n1 0 9\n0 1 1\n2 0 10");
  await says(scope, "may yet be corrected: 1");
});

test("no printout of a right program is ruled wrong", async ({ scope }) => {
  await openWith(scope, readCase("printouts/grid.txt"));
  for (const name of readdirSync(casePath("printouts")).filter((name) => name !== "grid.txt")) {
    const text = readCase(`printouts/${name}`);
    await scope.field("From a file").setInputFiles(fileOf(name, text));
    await expect(scope.field("What it printed")).toHaveValue(text.replaceAll("\r", ""));
    const outcome = /^refuse|in-grid/.test(name) ? scope.alert : scope.id("verdict").locator(".good");
    await expect(outcome, name).toBeVisible();
    // Or the next printout would pass on this one's verdict.
    await scope.press("Stop debugging");
    await expect(outcome).toBeHidden();
  }
});

test("a right log with a wrong answer puts the fault after the search", async ({ scope }) => {
  await openWith(scope, "12\n34");
  await debug(scope, "0 0 0\n1 0 2\n0 1 3\n1 1 6");
  await says(scope, "Every line is right");
  await scope.field("The answer that it gives").fill("7");
  await scope.press("Compare");
  await says(scope, /the fault is after it.*plus the start’s cost/);
  await debug(scope, "0 0 1\n1 0 3\n0 1 4\n1 1 7\nPart 1: 7");
  await says(scope, "Begin at 0.");
  await expect(scope.id("verdict")).not.toContainText("after it");
});

test("a detour draws the move to make, and a new grid keeps the printout at hand", async ({ scope }) => {
  await openWith(scope, DETOUR);
  await debug(scope, "RRRRDD");
  await says(scope, /Move 1, to \(1, 0\).*drawn in blue, is to \(0, 1\)/);
  await scope.shows(COLORS.selection);
  await scope.paste("11111\n99991\n99991");
  await expect(scope.id("verdict")).toBeEmpty();
  await scope.press("Debug");
  await says(scope, "a cheapest path");
});

test("a refused printout keeps the text and the answers", async ({ scope }) => {
  await openWith(scope, CAVE);
  await debug(scope, "banana");
  await expect(scope.alert).toBeVisible();
  await expect(scope.field("What it printed")).toHaveValue("banana");
  await scope.answers(557, 2794);
});

test("the answers stand while a number is judged, and the last verdict does not", async ({ scope, page }) => {
  await openWith(scope, CAVE);
  await debug(scope, "557");
  await says(scope, "557, read as");
  const isBusy = scope.holdEngine(4000);
  await debug(scope, "2801");
  await page.waitForTimeout(300);
  expect([await scope.id("part2").textContent(), await scope.id("verdict").textContent()]).toEqual(["2794", ""]);
  await isBusy;
  await says(scope, "too high by 7");
});

test("a slip comes before another puzzle whose answer is the same", async ({ scope }) => {
  await openWith(scope, CAVE);
  await debug(scope, "566");
  await expect(scope.id("verdict").locator(".finding")).toContainText(["start", "Use those rules"]);
  await expect(scope.id("verdict").locator(".good")).toHaveCount(0);
});

/** A right log of a level grid, in the order of distance. */
function levelLog(side) {
  const cells = Array.from({ length: side * side }, (_, at) => [at % side, Math.floor(at / side)]);
  const lines = cells.map(([x, y]) => [x, y, x + y]).sort((one, other) => one[2] - other[2]);
  return lines.map((line) => line.join(" ")).join("\n");
}

test("a large log that comes before its input says so, and stays at hand", async ({ scope }) => {
  await scope.open();
  await scope.unfold("Debug my program");
  await scope.field("From a file").setInputFiles(fileOf("log.txt", levelLog(110)));
  await says(scope, "judged on the example");
  await scope.paste(level(110));
  await scope.answers(218);
  await scope.press("Debug");
  await says(scope, "Every line is right");
  await expect(scope.id("verdict")).not.toContainText("example");
});

test("a log that is pasted as the input is offered to the debugger", async ({ scope }) => {
  await openWith(scope, level(6));
  await scope.paste(levelLog(6));
  await scope.press("Debug it on the last input");
  await says(scope, "Every line is right");
  await scope.answers(10);
});

test("on a low screen every finding comes into view, and captions keep off the columns' numbers", async ({
  scope,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openWith(scope, "12\n34");
  await debug(scope, "0 0 0\n1 0 2\n0 1 3\n1 1 6\nPart 1: 7");
  await expect(scope.id("verdict").locator(".finding").nth(1)).toBeInViewport({ ratio: 0.99 });
  await scope.paste(CAVE);
  await scope.press("Try a faulty log");
  await says(scope, "ever moves up");
  await scope.press("Zoom in");
  const caption = page.getByRole("button", { name: "Your program" });
  await expect
    .poll(async () => (await caption.boundingBox()).y - (await scope.stage.boundingBox()).y)
    .toBeGreaterThan(14);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the verdict is in view with the picture", async ({ scope }) => {
    await openWith(scope, DETOUR);
    await debug(scope, "RRRRDD");
    await expect(scope.id("verdict").locator(".finding")).toBeInViewport({ ratio: 1 });
    await expect(scope.stage).toBeInViewport({ ratio: 0.9 });
  });
});

test("a log that pays for the start is not called right", async ({ scope }) => {
  await openWith(scope, "512\n199\n111");
  await debug(
    scope,
    "pop x=0 y=0 g=5\npop x=1 y=0 g=6\npop x=0 y=1 g=6\npop x=0 y=2 g=7\npop x=2 y=0 g=8\npop x=1 y=2 g=8\npop x=2 y=2 g=9",
  );
  await says(scope, "takes the goal at 9, but the right answer is 4. Your distances begin at the start’s own cost");
  await expect(scope.id("verdict")).not.toContainText("Every line is right");
});
