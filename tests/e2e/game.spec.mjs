import { expect, PHONE, Scope, test } from "./support.mjs";

test.use({ ...PHONE, viewport: { width: 375, height: 667 } });
test.beforeEach(({ scope }) => scope.open("#tour"));

const says = (scope, text) => expect(scope.id("next-move")).toContainText(text);
const chips = (scope) => scope.id("hand").getByRole("button");

async function play(scope, moves) {
  for (let move = 0; move < moves; move++) await scope.id("move-done").tap();
}

async function tapMap(scope, x, y) {
  await scope.page.evaluate(() => scrollTo(0, 0));
  await scope.page.touchscreen.tap(...(await scope.cell(x, y, [1000, 667])));
}

const SIMFEROPOL = [663, 618];

async function newTab(context, address) {
  const scope = new Scope(await context.newPage());
  await scope.open(address);
  return scope;
}

test("a whole game takes one tap for each move, on the first screen", async ({ scope, page }) => {
  for (const name of ["stage", "next-move", "move-done"]) await expect(scope.id(name)).toBeInViewport({ ratio: 1 });
  await says(scope, "Cherkasy → Kremenchuk");
  await play(scope, 6);
  await scope.costs(9);
  await expect(page.getByText("3 tickets left")).toBeVisible();
  await expect(page.getByRole("button", { name: /\(visited\)/ })).toHaveCount(4);
  await play(scope, 5);
  await says(scope, "24 steps in 11 moves");
  await expect(scope.id("next-move")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.reload();
  await scope.press("Take back the move");
  await says(scope, "Balta → Vinnytsia");
  await expect(scope.slider).toBeHidden();
  await scope.press("Timeline");
  await expect(scope.slider).toBeInViewport();
});

test("a tap on another city goes there, and the guess at the way can be put right", async ({ scope, page }) => {
  await scope.press("I went somewhere else");
  await scope.press("Kremenchuk");
  await scope.costs(21);
  await tapMap(scope, ...SIMFEROPOL);
  await says(scope, "Simferopol →");
  await expect(page.getByText("4 tickets left")).toBeVisible();
  await scope
    .id("ways")
    .getByRole("button", { name: /With 1 ticket/ })
    .tap();
  await expect(page.getByText("3 tickets left")).toBeVisible();
  await scope.press("Take back the move");
  await scope.costs(21);
});

test("each player has a game, which outlives the tab and goes into a link", async ({
  scope,
  page,
  context,
  browser,
}) => {
  await play(scope, 1);
  await scope.costs(21);
  await scope.unfold("Players");
  await scope.press("Add a player");
  await scope.takeCards("Lviv й Lutsk");
  await scope.costs(3);
  await page.close();

  const later = await newTab(context, "#tour");
  await later.costs(3);
  await later.press("Player 1");
  await later.costs(21);
  await expect.poll(() => later.page.url()).toMatch(/s=/);
  const elsewhere = await newTab(await browser.newContext({ locale: "en" }), later.page.url());
  await says(elsewhere, "Move 2");
  await elsewhere.press("Player 2");
  await elsewhere.costs(3);
});

test("a link never destroys the saved game", async ({ scope, page, context }) => {
  await play(scope, 1);
  await scope.costs(21);
  await expect.poll(() => page.url()).toMatch(/s=/);
  await page.waitForTimeout(500);
  const link = page.url();
  await play(scope, 5);
  await scope.costs(9);

  await (await newTab(context, link)).costs(21);
  await (await newTab(context, "#tour")).costs(9);
  const undoing = await newTab(context, link);
  await undoing.press("Undo");
  await undoing.costs(9);

  const playing = await newTab(context, link);
  await expect(playing.page.getByRole("button", { name: "Back to your saved game" })).toBeVisible();
  await play(playing, 2);
  await playing.costs(16);
  const last = await newTab(context, "#tour");
  await last.costs(16);
  await last.unfold("Players");
  await last.press("Open the game that this one replaced");
  await last.costs(9);
});

async function chooseKyivAndTwoTickets(scope) {
  await scope.page.getByTitle("2 tickets:").tap();
  await scope.field("Your city").selectOption("Kyiv");
}

const FOUR_CARDS = "Odesa, Kharkiv, Uzhhorod, Chernihiv";

test("the city and tickets chosen before the first move stay with a new hand", async ({ scope, page }) => {
  await chooseKyivAndTwoTickets(scope);
  await scope.takeCards(FOUR_CARDS);
  await scope.costs(21);
  await says(scope, "Kyiv → Chernihiv");
  await scope.press("Clear");
  await scope.press("Deal");
  await expect(chips(scope)).toHaveCount(7);
  await says(scope, "Kyiv →");
  await expect(page.getByText("of 2 tickets used")).toBeVisible();
});

test("an example's round trip goes with its hand, and the user's own stays", async ({ scope }) => {
  await scope.example("round");
  await scope.costs(39);
  await scope.takeCards("Lviv, Lutsk");
  await scope.costs(3);
  await scope.unfold("Tickets and rules");
  await scope.field("Round trip").check();
  await scope.takeCards(FOUR_CARDS);
  await expect(chips(scope)).toHaveCount(4);
  await expect(scope.field("Round trip")).toBeChecked();
});

test("cities typed in the middle of a game join the hand", async ({ scope, page }) => {
  await chooseKyivAndTwoTickets(scope);
  await scope.takeCards(FOUR_CARDS);
  await scope.costs(21);
  await play(scope, 2);
  await scope.costs(15);
  await scope.takeCards("Львів, Рівне");
  await expect(chips(scope)).toHaveCount(6);
  await expect(scope.field("Type or paste cities")).toHaveValue("");
  await page.reload();
  await expect(chips(scope)).toHaveCount(6);
  await says(scope, /Konotop →.*Move 3/);
  await expect(page.getByText("2 tickets left")).toBeVisible();
});

test("a list typed after the last move starts a new game", async ({ scope }) => {
  await scope.takeCards("Lviv, Lutsk");
  await scope.costs(3);
  await play(scope, 1);
  await says(scope, "Finished");
  await scope.takeCards(FOUR_CARDS);
  await says(scope, "Move 1:");
  await expect(chips(scope)).toHaveCount(4);
});

test("a new game starts clean, and the last can be had back, even after a reload", async ({ scope, page }) => {
  await chooseKyivAndTwoTickets(scope);
  await play(scope, 2);
  await says(scope, "Move 3");
  await scope.press("Clear");
  await says(scope, "No cards yet");
  await scope.press("Undo");
  await says(scope, "Move 3");
  await scope.press("Deal");
  await expect(page.getByText("of 4 tickets used")).toBeVisible();
  await expect(scope.field("Your city")).toHaveValue("");
  await page.reload();
  await scope.unfold("Players");
  await scope.press("Open the game that this one replaced");
  await says(scope, "Move 3");
});

test.describe("in the middle of a game", () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test("the first screen clears the example and takes the player's city, which the cards then keep", async ({
    scope,
    page,
  }) => {
    await expect(page.getByRole("heading", { name: "Example cards" })).toBeVisible();
    for (const control of [page.getByRole("button", { name: "Clear" }), scope.field("Your city")])
      await expect(control).toBeInViewport({ ratio: 1 });
    await scope.press("Clear");
    await scope.field("Your city").selectOption("Konotop");
    await scope.takeCards("Kyiv, Sumy");
    await expect(page.getByRole("heading", { name: "Your cards" })).toBeVisible();
    await says(scope, "Konotop →");
    await expect(page.getByRole("button", { name: /\(visited\)/ })).toHaveCount(0);
  });

  test("a reload never says that the cards are gone", async ({ scope, page }) => {
    await play(scope, 1);
    await scope.costs(21);
    await page.addInitScript(() => {
      const note = () => (window.saidSo ||= document.querySelector(".turn")?.textContent.includes("No cards"));
      new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
    });
    await page.reload();
    await says(scope, "Move 2");
    expect(await page.evaluate(() => window.saidSo)).toBe(false);
  });

  test("a button does not stay lit after a tap", async ({ page }) => {
    const zoom = page.getByRole("button", { name: "Zoom in" });
    await zoom.tap();
    await expect(zoom).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  });
});

test("a double tap drops one card, and the focus stays in the hand", async ({ scope, page }) => {
  await chips(scope).first().dblclick({ delay: 40 });
  await expect(chips(scope)).toHaveCount(6);
  await expect(chips(scope).first()).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(chips(scope)).toHaveCount(5);
  await expect(chips(scope).first()).toBeFocused();
});

test("a tap on the far end of a name takes that city's card", async ({ scope }) => {
  await scope.press("Clear");
  await expect(chips(scope)).toHaveCount(0);
  await tapMap(scope, SIMFEROPOL[0] + 150, SIMFEROPOL[1]);
  await expect(chips(scope)).toHaveText(["Simferopol"]);
});

test("a swipe scrolls the page until the map is zoomed in, and then pans", async ({ scope, page }) => {
  const scrolled = () => page.evaluate(() => scrollY);
  const picture = () => scope.stage.evaluate((canvas) => canvas.toDataURL());
  const whole = await picture();
  await scope.touch([170, 380, 90, 380], [210, 380, 290, 380]);
  await expect.poll(picture).not.toBe(whole);
  await scope.touch([190, 420, 190, 300]);
  expect(await scrolled()).toBe(0);
  await page.keyboard.press("0");
  await expect.poll(async () => (await picture()) === whole).toBe(true);
  await scope.touch([190, 420, 190, 300]);
  await expect.poll(scrolled).toBeGreaterThan(50);
  expect((await picture()) === whole).toBe(true);
});

test("an embed leaves the wheel to its host unless Ctrl is held", async ({ scope }) => {
  await scope.open("#tour?embed");
  await expect(scope.id("next-move")).toHaveCount(0);
  const isTaken = (ctrlKey) =>
    scope.stage.evaluate(
      (canvas, ctrlKey) => !canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: -99, ctrlKey, cancelable: true })),
      ctrlKey,
    );
  expect([await isTaken(false), await isTaken(true)]).toEqual([false, true]);
});

test.describe("in Ukrainian, 320 pixels wide", () => {
  test.use({ locale: "uk", viewport: { width: 320, height: 568 } });

  test("decimals have a comma, names are local and nothing scrolls sideways", async ({ scope, page }) => {
    await expect(scope.id("move-done")).toBeInViewport({ ratio: 1 });
    await scope.unfold("Квитки й правила");
    await scope.field("Найменше").selectOption("turns");
    await scope.costs(13.01);
    await scope.field("Введіть або вставте міста").fill("Poltva");
    await scope.press("Узяти");
    await expect(scope.alert).toHaveText(/^Міста .Poltva. немає\. Можливо, Полтава\?$/);
    const text = await page.locator("main").innerText();
    expect(text).toContain("13,01");
    expect(text).not.toMatch(/\d\.\d/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});
