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

/** The scroll positions at which some of Done can be tapped while the move's words are hidden. */
function blindSpots() {
  const [done, words] = ["[data-testid=move-done]", "[data-testid=next-move] b"].map((part) =>
    document.querySelector(part),
  );
  const shows = (element, share) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height * share));
  };
  return Array.from({ length: 200 }, (_, index) => 4 * index).filter((top) => {
    scrollTo(0, top);
    return shows(done, 0.9) && !shows(words, 0.2);
  });
}

test("the tour's Done is never on show without its move, and a game unpins the chart", async ({ scope, page }) => {
  await scope.open("#tour");
  await scope.costs(24);
  expect(await page.evaluate(blindSpots)).toEqual([]);
  await expect(page.locator(".worth")).toBeInViewport();
  await scope.id("move-done").tap();
  await scope.costs(21);
  expect(await page.evaluate(blindSpots)).toEqual([]);
  await expect(page.locator(".worth")).not.toBeInViewport();
});

test("the caption of a narrow pane is whole", async ({ scope, page }) => {
  await scope.open();
  await scope.unfold("Debug my program");
  await scope.press("Try a faulty log");
  await scope.press("УК");
  const caption = page.locator(".pane-caption").last();
  await expect(caption).toContainText("фронт");
  expect(await caption.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});
