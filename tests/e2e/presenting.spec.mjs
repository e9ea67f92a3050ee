// The first screen, the gallery, presentation mode and embeds.

import { readFileSync } from "node:fs";
import { expect, PAGE, Scope, test } from "./support.mjs";

test("the first screen says what is on show, and narrates it", async ({ scope }) => {
  await scope.open();
  await expect(scope.id("headline")).toContainText(/Dijkstra.*Chiton.*shortest path.*Paste/);
  await expect(scope.id("one-line")).toContainText("nearest to the start");
  await scope.seek(1);
  await expect(scope.id("one-line")).toContainText("Settle (0, 0)");
});

test("every example has a picture, opens from any view, and can be undone", async ({ scope, page }) => {
  await scope.open();
  await scope.box.fill("12\n34");
  await page.getByRole("link", { name: "Ukraine tour" }).click();
  await scope.press("Examples");
  await expect(page.locator(".card canvas")).toHaveCount(20);
  for (const canvas of await page.locator(".card canvas").all()) {
    await expect.poll(() => canvas.evaluate((canvas) => canvas.toDataURL().length)).toBeGreaterThan(5000);
  }
  await page.locator("[data-example=teaching]").click();
  await scope.isAt(1);
  await expect(scope.box).toHaveValue(/^12798769/);
  await scope.press("Undo");
  await scope.answers(6);
});

test("a presentation gives a race the screen, and a clicker takes one step", async ({ scope, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await scope.open();
  await scope.example("maze");
  await expect(scope.id("comparison")).toBeVisible();
  await scope.seek(100);
  await scope.stage.focus();
  await page.keyboard.press("p");
  await expect(page.getByRole("banner")).toHaveCSS("opacity", "0");
  const { width, height } = await scope.stage.boundingBox();
  expect(width * height).toBeGreaterThan(0.7 * 1280 * 720);
  await page.keyboard.press("PageDown");
  await scope.isAt(101);
  await page.mouse.move(300, 300);
  await expect(page.getByRole("banner")).toHaveCSS("opacity", "1");
});

test("a presentation's controls never cover the explanation, and hide whichever was last used", async ({
  scope,
  page,
}) => {
  await scope.open("#graph");
  await scope.press("Table");
  await scope.seek(1);
  await scope.press("Explain");
  await page.keyboard.press("p");
  await page.keyboard.press("PageDown");
  await scope.isAt(2);
  await expect(scope.id("step-table")).toBeVisible();
  await expect(page.getByRole("button", { name: "LaTeX" })).toBeHidden();
  const toolbar = page.locator(".toolbar");
  const explanation = await page.locator(".explain").boundingBox();
  for (const controls of [page.getByRole("banner"), toolbar, page.getByRole("region", { name: "Timeline" })]) {
    await expect(controls).toHaveCSS("opacity", "0");
    const { x, width } = await controls.boundingBox();
    expect(x + width).toBeLessThan(explanation.x + 1);
  }
  await page.keyboard.press("Tab");
  await expect(toolbar).toHaveCSS("opacity", "1");
  await page.keyboard.press("PageDown");
  await expect(toolbar).toHaveCSS("opacity", "0");
});

test("at 1280 x 720 the narration, pseudocode and queue fit together, eight-way too", async ({ scope, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await scope.open();
  await scope.example("teaching");
  await scope.isAt(1);
  await scope.press("Presentation mode");
  await page.locator(".lesson").getByLabel("Moves").selectOption("eight");
  await expect(scope.id("variations")).toBeAttached();
  await scope.seek(2);
  await expect(scope.id("narration").getByRole("listitem")).toHaveCount(8);
  for (const part of [scope.id("narration"), scope.id("pseudocode"), scope.id("queue").getByRole("list")])
    await expect(part).toBeInViewport({ ratio: 0.99 });
});

test("keys meant for a list or the step field go to it", async ({ scope, page }) => {
  await scope.open();
  await scope.unfold("Algorithm and moves");
  await scope.field("Moves").press("e");
  await expect(scope.field("Moves")).toHaveValue("eight");
  await expect(scope.id("narration")).toBeHidden();
  await expect(scope.id("variations")).toBeVisible();
  await scope.field("Go to").focus();
  for (const step of [120, 35]) {
    await page.keyboard.type(`${step}\n`, { delay: 30 });
    await scope.isAt(step);
  }
});

test("a pasted link opens, and an embed fits its host, ignores a paste and runs under its policy", async ({
  scope,
  page,
  serve,
}) => {
  await scope.open();
  await scope.box.fill("12\n34");
  await scope.answers(6);
  await scope.press("Share");
  const [link, embed] = [
    await scope.field("Link to this moment").inputValue(),
    await scope.field("Embed in a page").inputValue(),
  ];
  await page.keyboard.press("Escape");
  await scope.box.fill("11");
  await scope.paste(link.replace(PAGE, "https://example.org/pathscope/"));
  await scope.answers(6);

  const [, policy] = readFileSync(new URL("../../docs/guide.md", import.meta.url), "utf8").match(/^(default-src .*)$/m);
  const origin = await serve((url, response) => {
    if (url === "/host") response.end(`<div style="width: 340px">${embed.replace(PAGE, "/page")}</div>`);
    else response.setHeader("Content-Security-Policy", policy).end(readFileSync(new URL(PAGE)));
  });
  await page.goto(`${origin}/host`);
  const inner = new Scope(page.frameLocator("iframe"));
  await inner.seek(2);
  expect((await page.locator("iframe").boundingBox()).width).toBe(340);
  await inner.stage.evaluate((canvas) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "111\n111\n111");
    canvas.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await page.waitForTimeout(400);
  await inner.isAt(2);
});
