import { PNG } from "pngjs";
import { expect, readCase, test } from "./support.mjs";

const answers = JSON.parse(readCase("rules/answers.json"));
const input = (name) => readCase(`rules/${name}.txt`);

test("the rules are named, chosen, kept in a link, and gone with an input that they do not suit", async ({
  scope,
  page,
}) => {
  await scope.open();
  await scope.paste(input("crucible"));
  await expect(scope.id("reading")).toContainText("23 × 14");
  await expect(scope.field("Rules")).toHaveValue("chiton");
  await scope.field("Rules").selectOption("crucible");
  await scope.answers(...answers.crucible);
  await page.reload();
  await scope.answers(...answers.crucible);

  await scope.paste(input("hill-climb"));
  await scope.answers(...answers["hill-climb"]);
  await scope.paste(input("reindeer"));
  await expect(scope.field("Rules")).toHaveValue("plain");
  await expect(page.locator(".answers")).toContainText("Cheapest path");
  await expect(scope.field("Part 2")).toBeHidden();
  await scope.field("Rules").selectOption("reindeer");
  await scope.answers(...answers.reindeer);
  await scope.field("Part 2").check();
  await expect(page.getByText("On a cheapest path")).toContainText(String(answers.reindeer[1]));
});

test("a chosen puzzle stays for each input that it suits", async ({ scope, page }) => {
  await scope.open();
  await scope.field("Rules").selectOption("crucible");
  await scope.paste("11111\n99991");
  await scope.answers(13);
  await page.reload();
  await scope.answers(13);
  await scope.box.fill("");
  await scope.paste(input("crucible"));
  await scope.answers(...answers.crucible);

  await scope.paste(input("hill-climb"));
  await scope.answers(...answers["hill-climb"]);
  await scope.press("Undo");
  await scope.answers(...answers.crucible);
  await scope.press("Redo");
  await scope.answers(...answers["hill-climb"]);
  await scope.paste("11111\n99991");
  await scope.answers(5);
});

test("an example or a link brings its own puzzle, which goes with its input", async ({ scope, page }) => {
  await scope.open();
  await scope.example("path-sum");
  await expect(scope.field("Rules")).toHaveValue("path-sum");
  await scope.press("Share");
  await expect(scope.field("Link to this moment")).toHaveValue(/s=/);
  const link = await scope.field("Link to this moment").inputValue();
  await page.keyboard.press("Escape");
  await scope.paste("11111\n99991");
  await scope.answers(5);

  await scope.field("Rules").selectOption("crucible");
  await scope.example("teaching");
  await expect(scope.field("Rules")).toHaveValue("chiton");
  await scope.field("Rules").selectOption("crucible");
  await scope.paste(link);
  await expect(scope.field("Rules")).toHaveValue("path-sum");
  await scope.paste("11111\n99991");
  await scope.answers(5);
});

test("a puzzle's rules become one's own, and the panels name each state", async ({ scope }) => {
  await scope.open();
  await scope.paste("S.\n.E");
  await scope.answers(2);
  await scope.field("Rules").selectOption("reindeer");
  await scope.answers(1002, 3);
  await scope.field("Rules").selectOption("own");
  await scope.field("Cost of a turn").fill("7");
  await scope.field("Never right").check();
  await expect(scope.id("rules")).toContainText("A quarter turn costs 7. Start facing right. Never move right.");
  await scope.field("Never right").uncheck();
  await scope.answers(9);
  await scope.press("Explain");
  await scope.seek(3);
  await expect(scope.id("narration")).toContainText("(0, 1) facing down");
});

test("a right answer under other rules says so, and is right under its own", async ({ scope, page }) => {
  await scope.open();
  await scope.paste(input("crucible"));
  await expect(scope.id("reading")).toContainText("23 × 14");
  await scope.unfold("Debug my program");
  await scope.field("What it printed").fill(String(answers.crucible[1]));
  await scope.press("Debug");
  await expect(page.locator(".finding").first()).toContainText("Crucible");
  await scope.press("Use those rules");
  await expect(page.locator(".finding").first()).toContainText("That is the right answer.");
});

/** A wall, and in it a door of unknown grey above an open one. */
const SHADES = [254, 205, 254, 254, 0, 254, 254, 254, 254, 254, 0, 254];

function png() {
  const image = new PNG({ width: 3, height: 4 });
  image.data.set(SHADES.flatMap((shade) => [shade, shade, shade, 255]));
  return { name: "plan.png", mimeType: "image/png", buffer: PNG.sync.write(image) };
}
const pgm = () => ({ name: "map.pgm", mimeType: "", buffer: Buffer.from([...Buffer.from("P5 3 4 255\n"), ...SHADES]) });

for (const file of [png(), pgm()])
  test(`${file.name} opens as walls or as costs, survives a reload, and can be undone`, async ({ scope, page }) => {
    await scope.open();
    await scope.choose(file);
    await expect(scope.box).toHaveValue("S#.\n.#.\n...\n.#E\n");
    await page.getByLabel("Threshold").fill("100");
    await expect(scope.box).toHaveValue("S..\n.#.\n...\n.#E\n");
    await scope.press("Undo");
    await expect(scope.box).toHaveValue(/^S#/);
    await scope.field("Read the image as").selectOption("costs");
    await scope.answers(10);
    await page.reload();
    await scope.answers(10);
    await scope.paste("19\n11");
    await scope.answers(2);
    await scope.press("Undo");
    await scope.answers(10);
  });
