import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { expect, linkOfVersion1, PAGE, readCase, Scope, test } from "./support.mjs";

const sample = (name) => readFileSync(new URL(`../links/${name}`, import.meta.url), "utf8").trim();

test("a link reopens exactly the view that made it", async ({ scope, page, context }) => {
  await scope.open();
  await scope.box.fill(readCase("grids/cave-100.txt"));
  await scope.field("Part 2").check();
  await scope.press("Zoom in");
  await scope.press("Tree");
  await expect(scope.slider).toHaveAttribute("max", "250000");
  await scope.seek(123_456);
  const picture = await scope.picture();
  await scope.press("Share");
  const link = await scope.field("Link to this moment").inputValue();
  await expect(page).toHaveURL(link);

  const other = new Scope(await context.newPage());
  await other.open(link);
  await other.isAt(123_456);
  await other.answers(557, 2794);
  expect((await other.picture()).data.equals(picture.data)).toBe(true);

  const embed = (await scope.field("Embed in a page").inputValue()).match(/src="(.*?)"/)[1].replaceAll("&amp;", "&");
  await other.open(embed);
  await expect(other.box).toBeHidden();
  await expect(other.page.getByRole("banner")).toBeHidden();
  await other.seek(5);
});

test("links of version 1 open whole", async ({ scope }) => {
  await scope.open(sample("v1-cave.txt"));
  await scope.isAt(300);
  await scope.answers(157);
  await expect(scope.id("comparison")).toContainText("A*");
  await expect(scope.id("inspector")).toContainText("(3, 4)");
  await scope.open(sample("v1-tour.txt"));
  await scope.costs(23);
  await scope.isAt(40);
});

test("settings of version 1 are honoured", async ({ scope, page }) => {
  await page.addInitScript(() =>
    localStorage.setItem("pathscope.settings", '{"version":1,"language":"uk","theme":"light"}'),
  );
  await scope.open();
  await expect(page.locator("html[lang=uk][data-theme=light]")).toBeVisible();
});

test("a reload at once loses neither view", async ({ scope, page }) => {
  await scope.open("#tour");
  await scope.press("Remove Lviv");
  await page.getByRole("link", { name: "Cave" }).click();
  await scope.box.fill("12x");
  await page.reload();
  await expect(scope.box).toHaveValue("12x");
  await page.getByRole("link", { name: "Ukraine tour" }).click();
  await expect(scope.id("hand").getByRole("button")).toHaveCount(6);
});

test("a link that cannot be opened says why, and the page still works", async ({ scope, page }) => {
  const links = [
    [sample("v1-cave.txt").slice(0, -9), "damaged"],
    [linkOfVersion1('{"cave":{"step":-1}}'), "damaged"],
    [linkOfVersion1(" ".repeat(20_000_000)), "limit of 1 MB"],
    ["#cave?v=3&s=AAAA", "newer release"],
  ];
  for (const [link, message] of links) {
    await page.goto("about:blank");
    await scope.open(link);
    await expect(scope.alert).toContainText(message);
  }
});

test("the view exports as PNG, GIF, CSV and a Posthoc trace", async ({ scope, page }) => {
  await scope.open();
  await scope.box.fill("19\n11");
  await scope.answers(2);
  await scope.seek(2);
  await scope.press("Share");
  const slide = PNG.sync.read(await scope.download("PNG of the view"));
  expect([slide.width, slide.height]).toEqual([1920, 1080]);
  expect(String(await scope.download("Path as CSV"))).toBe("x,y,cost,distance\n0,0,1,0\n0,1,1,1\n1,1,1,2\n");
  expect(String(await scope.download("Distances as CSV"))).toContain("3,1,1,2,start");
  expect(JSON.parse(await scope.download("Posthoc trace")).version).toBe("1.4.0");
  const gif = await scope.download("GIF of the run");
  const frames = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
      await decoder.tracks.ready;
      return decoder.tracks.selectedTrack.frameCount;
    },
    [...gif],
  );
  expect(frames).toBeGreaterThan(3);
});

test("a GIF shows progress and can be cancelled", async ({ scope, page }) => {
  await scope.open("#tour");
  await scope.press("Share");
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  await scope.press("GIF of the run");
  await page.getByRole("button", { name: "Cancel" }).dispatchEvent("click");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await scope.download("PNG of the view");
  expect(names).toEqual(["pathscope.png"]);
});

const gzippedSize = () => gzipSync(readFileSync(new URL(PAGE))).length;

// A known miss, which docs/performance.md explains. This reports itself once the page fits.
test.fail("the page is at most 500 KB gzipped", () => expect(gzippedSize()).toBeLessThanOrEqual(500_000));

test("the page gets no larger while it is over its budget", () => expect(gzippedSize()).toBeLessThan(1_250_000));

test("the page is one file that asks for nothing, under any path", async ({ scope, page, serve }) => {
  const origin = await serve((_, response) => response.end(readFileSync(new URL(PAGE))));
  const [address, requests] = [`${origin}/some/deep/path/`, []];
  page.context().on("request", (request) => requests.push(request.url()));
  await scope.open(address);
  await page.getByRole("link", { name: "Ukraine tour" }).click();
  await scope.costs(24);
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([address]);
});

test("a slide says what the page says, with the explanation open or closed", async ({ scope, page }) => {
  await page.addInitScript(() => {
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = (text) => window.written.push(text);
  });
  await scope.open("#graph");
  await scope.example("greedy");
  await expect(scope.id("dearer")).toBeVisible();
  await scope.seek(1);
  const sentence = await scope.id("one-line").textContent();
  await scope.press("Explain");
  await scope.press("Share");
  await scope.download("PNG of the view");
  expect(await page.evaluate(() => window.written)).toEqual([
    "A* and Greedy, from S to T.",
    "A* 1 step",
    "Greedy 1 step",
    sentence,
    "A*’s discs hold f = g + h. Greedy’s discs hold the estimate h.",
    "Greedy found 17, best 12.",
    ...["Taken", "Frontier", "This step", "Path", "Cheaper path", "Start, goal"],
  ]);
});
