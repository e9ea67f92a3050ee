import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";

export { expect };

export const PAGE = new URL("../../dist/index.html", import.meta.url).href;
export const PHONE = { viewport: { width: 375, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export const casePath = (name) => join(import.meta.dirname, "../cases", name);
export const readCase = (name) => readFileSync(casePath(name), "utf8");
export const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** A grid of ones. */
export const level = (side) => `${"1".repeat(side)}\n`.repeat(side);
export const linkOfVersion1 = (json) => `#cave?v=1&s=${deflateSync(json).toString("base64url")}`;

/** A link of version 1 to a grid at its third step. */
export function gridLinkOfVersion1(text, zoom = 1) {
  const problem = {
    source: { kind: "text", text },
    part: 1,
    algorithms: ["dijkstra"],
    countStart: false,
    ends: [{}, {}],
  };
  const cave = { problem, step: 3, camera: { x: 0.5, y: 0.5, zoom } };
  return linkOfVersion1(JSON.stringify({ cave, tree: true, trains: false, explaining: false }));
}

/** How many pixels of a picture have about this colour. */
export function countOf(color, { data }) {
  let found = 0;
  for (let at = 0; at < data.length; at += 4)
    found += color.every((value, channel) => Math.abs(data[at + channel] - value) < 12);
  return found;
}

export const bytesOf = (dataUrl) => Buffer.from(dataUrl.split(",")[1], "base64");

export const COLORS = {
  frontier: [255, 201, 51],
  path: [255, 255, 255],
  rival: [255, 112, 67],
  selection: [125, 243, 255],
  route: [108, 184, 255],
};

/** The page as a person sees it. */
export class Scope {
  constructor(page) {
    this.page = page;
    this.stage = page.getByTestId("stage");
    this.slider = page.getByLabel("Step", { exact: true });
    this.box = page.getByLabel("Puzzle input");
    this.alert = page.getByRole("alert");
  }

  async open(address = "") {
    await this.page.goto(address.includes(":") ? address : PAGE + address);
    await expect(this.stage).toHaveAttribute("data-step", /\d/);
  }

  id = (name) => this.page.getByTestId(name);
  field = (label) => this.page.getByLabel(label, { exact: true });
  press = (name) => this.page.getByRole("button", { name, exact: true }).click();
  unfold = (title) => this.page.locator("summary", { hasText: title }).click();
  choose = (...files) => this.field("Open file").setInputFiles(files);
  costs = (cost) => expect(this.id("tour-cost")).toHaveText(String(cost));
  isAt = (step) => expect(this.stage).toHaveAttribute("data-step", String(step));

  async example(id) {
    await this.press("Examples");
    await this.page.locator(`[data-example=${id}]`).click();
  }

  async answers(first, second) {
    await expect(this.id("part1")).toHaveText(String(first));
    if (second !== undefined) await expect(this.id("part2")).toHaveText(String(second));
  }

  async takeCards(list) {
    await this.field("Type or paste cities").fill(list);
    await this.press("Use");
  }

  async paste(text) {
    await this.box.evaluate((box, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  async seek(step) {
    await expect.poll(async () => Number(await this.slider.getAttribute("max"))).toBeGreaterThanOrEqual(step);
    await this.slider.fill(String(step));
    await this.isAt(step);
  }

  async picture() {
    return PNG.sync.read(bytesOf(await this.stage.evaluate((canvas) => canvas.toDataURL())));
  }

  count = async (color) => countOf(color, await this.picture());
  shows = (color, least = 50) => expect.poll(() => this.count(color)).toBeGreaterThan(least);

  /** The place on the screen of a cell of a grid that is fitted to the canvas. */
  async cell(x, y, [columns, rows]) {
    const box = await this.stage.boundingBox();
    const scale = Math.min(150, (box.width - 28) / columns, (box.height - 28) / rows);
    return [
      box.x + box.width / 2 + (x + 0.5 - columns / 2) * scale,
      box.y + box.height / 2 + (y + 0.5 - rows / 2) * scale,
    ];
  }

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 8 });
    await this.page.mouse.up();
  }

  /** Moves fingers in step, each from one place to another. */
  async touch(...fingers) {
    const client = await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) => client.send("Input.dispatchTouchEvent", { type, touchPoints });
    const at = (share) =>
      fingers.map(([x, y, toX, toY], id) => ({ id, x: x + (toX - x) * share, y: y + (toY - y) * share }));
    await send("touchStart", at(0));
    for (let step = 1; step <= 6; step++) await send("touchMove", at(step / 6));
    await send("touchEnd", []);
  }

  /** Two taps 150 ms apart by their own clock, however busy the machine is, with time for the page to change. */
  async doubleTap(control) {
    await control.scrollIntoViewIfNeeded();
    const [client, box] = [await this.page.context().newCDPSession(this.page), await control.boundingBox()];
    const [finger, began] = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }, Date.now() / 1000];
    for (const timestamp of [began, began + 0.15]) {
      await client.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [finger], timestamp });
      await client.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
      await this.page.waitForTimeout(300);
    }
  }

  /** Keeps the engine busy, as a slow machine would. */
  holdEngine(ms) {
    return this.page.workers()[0].evaluate((ms) => {
      for (const end = Date.now() + ms; Date.now() < end;);
    }, ms);
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download", { timeout: 60_000 }), this.press(button)]);
    return readFileSync(await download.path());
  }
}

/** Dark, so that white is only ever the path. Any uncaught error fails the test. */
export const test = base.extend({
  colorScheme: "dark",
  scope: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(new Scope(page));
    expect(errors).toEqual([]);
  },
  /** `serve(answer)` gives the address of a server that lasts as long as the test. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use) => {
    const server = createServer();
    await use(async (answer) => {
      server.on("request", ({ url }, response) => answer(url, response.setHeader("Content-Type", "text/html")));
      await once(server.listen(0, "127.0.0.1"), "listening");
      return `http://127.0.0.1:${server.address().port}`;
    });
    server.close();
  },
});
