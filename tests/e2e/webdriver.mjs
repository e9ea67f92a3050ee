// The page as a person sees it, in a stock browser. Playwright drives only its own patched Firefox and WebKit.
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { By, Key, until } from "selenium-webdriver";
import { bytesOf, PAGE } from "./support.mjs";

const PATIENCE_MS = 20_000;
const COMMAND = process.platform === "darwin" ? Key.COMMAND : Key.CONTROL;

export class Visitor {
  constructor(driver) {
    this.driver = driver;
  }

  find = (locator) => this.driver.wait(until.elementLocated(locator), PATIENCE_MS);
  id = (name) => this.find(By.css(`[data-testid=${name}]`));
  isAt = (step) => this.find(By.css(`[data-testid=stage][data-step="${step}"]`));
  reload = () => this.driver.navigate().refresh();
  choose = (path) => this.field("Open file").sendKeys(path);

  field(name) {
    const label = `//label[normalize-space()="${name}"]`;
    return this.find(By.xpath(`//*[@aria-label="${name}" or @id=${label}/@for] | ${label}//input`));
  }

  /** WebDriver does not wait for a button to be ready, as one in an opening dialog is not. */
  press(name) {
    const button = By.xpath(`//button[normalize-space()="${name}" or @aria-label="${name}"]`);
    return expect(() => this.driver.findElement(button).click()).toPass({ timeout: PATIENCE_MS });
  }

  async open(address = PAGE) {
    await this.driver.get("about:blank");
    await this.driver.get(address);
    await this.find(By.css("[data-testid=stage][data-step]"));
  }

  reads = (id, text) => expect.poll(() => this.id(id).getProperty("textContent")).toBe(String(text));

  /** Through the browser's real clipboard. */
  async paste(text) {
    await this.field("Puzzle input").click();
    await this.driver.executeScript((text) => {
      const fill = (event) => {
        event.clipboardData.setData("text/plain", text);
        event.preventDefault();
      };
      addEventListener("copy", fill, { once: true });
    }, text);
    await this.driver.actions().keyDown(COMMAND).sendKeys("acv").keyUp(COMMAND).perform();
  }

  async seek(step) {
    await expect.poll(async () => Number(await this.field("Step").getProperty("max"))).toBeGreaterThanOrEqual(step);
    const slide = (slider, value) =>
      Object.assign(slider, { value }).dispatchEvent(new Event("input", { bubbles: true }));
    await this.driver.executeScript(slide, await this.field("Step"), step);
    await this.isAt(step);
  }

  /** From a screenshot, so it is what reached the screen. */
  async picture() {
    return PNG.sync.read(Buffer.from(await this.id("stage").takeScreenshot(), "base64"));
  }

  /** WebDriver has no downloads, so the file is caught on its way to the browser's dialog. */
  async download(button) {
    await this.driver.executeScript(() => {
      window.downloaded = new Promise((resolve) => {
        HTMLAnchorElement.prototype.click = async function () {
          const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result) });
          reader.readAsDataURL(await (await fetch(this.href)).blob());
        };
      });
    });
    await this.press(button);
    return bytesOf(await this.driver.executeScript(() => window.downloaded));
  }
}
