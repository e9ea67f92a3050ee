import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";

export { expect };

export const PAGE = new URL("../../dist/index.html", import.meta.url).href;
export const PHONE = { viewport: { width: 375, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export const casePath = (name) => fileURLToPath(new URL(`../cases/${name}`, import.meta.url));
export const readCase = (name) => readFileSync(casePath(name), "utf8");
export const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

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
  isAt = (step) => expect(this.stage).toHaveAttribute("data-step", String(step));

  async example(id) {
    await this.press("Examples");
    await this.page.locator(`[data-example=${id}]`).click();
  }

  async answers(first, second) {
    await expect(this.id("part1")).toHaveText(String(first));
    if (second !== undefined) await expect(this.id("part2")).toHaveText(String(second));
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
    const address = await this.stage.evaluate((canvas) => canvas.toDataURL());
    return PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
  }

  /** How many pixels of the canvas have about this colour. */
  async count(color) {
    const { data } = await this.picture();
    let found = 0;
    for (let at = 0; at < data.length; at += 4)
      found += color.every((value, channel) => Math.abs(data[at + channel] - value) < 12);
    return found;
  }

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
});
