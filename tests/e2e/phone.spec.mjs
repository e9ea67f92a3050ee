// On a small phone nothing that is needed lies under something else.
import { expect, PHONE, test } from "./support.mjs";

test.use({ ...PHONE, viewport: { width: 375, height: 667 } });

async function isAbove(upper, lower) {
  await expect(upper).toBeInViewport({ ratio: 0.99 });
  await expect
    .poll(async () => {
      const [one, other] = [await upper.boundingBox(), await lower.boundingBox()];
      return one.y + one.height - other.y;
    })
    .toBeLessThan(1);
}

const timelineOf = (page) => page.getByRole("region", { name: "Timeline" });

test("the cave's narration is on the first screen", async ({ scope, page }) => {
  await scope.open();
  for (const height of [667, 740, 844]) {
    await page.setViewportSize({ width: 375, height });
    await isAbove(scope.id("one-line"), timelineOf(page));
  }
});

test("a node's bar covers neither the picture nor the narration", async ({ scope }) => {
  await scope.open("#graph");
  await scope.stage.press("Shift+ArrowRight");
  await isAbove(scope.id("node-editor"), scope.stage);
  await scope.press("Close");
  await expect(scope.id("node-editor")).toBeHidden();
});

test("the table of steps and a question about the text come into view", async ({ scope, page }) => {
  await scope.open("#graph");
  await scope.press("Table");
  await isAbove(scope.id("step-table").getByRole("region"), timelineOf(page));
  scope.box = scope.field("Graph");
  await scope.paste("digraph { A -> B [minutes=30, price=4] }");
  await expect(scope.alert).toBeInViewport({ ratio: 1 });
});

test("the tour's table of costs stands under the map", async ({ scope }) => {
  await scope.open("#tour");
  await scope.press("Timeline");
  await scope.press("2 · Order");
  await isAbove(scope.stage, scope.id("costs"));
});
