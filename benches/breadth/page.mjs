// Times one job of breadth.mjs in the page: from the user's action until the worker has nothing more to do for it.
import { openPage, press } from "../tab.mjs";

/** Runs in the page: follows the worker's calls and replies. */
function followWorker() {
  window.calls = 0;
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", () => ([window.calls, window.replied] = [window.calls - 1, performance.now()]));
    }
    postMessage(...parameters) {
      window.calls++;
      super.postMessage(...parameters);
    }
  };
}

/** Acts, and waits for a picture and then for quiet. */
async function timed(page, act) {
  await page.evaluate(() => {
    window.isPictured = false;
    window.onPicture = () => (window.isPictured = true);
  });
  await act();
  const isDone = () => window.isPictured && window.calls === 0 && performance.now() - window.replied > 40;
  await page.waitForFunction(isDone, undefined, { polling: 20, timeout: 120_000 });
  return page.evaluate(() => window.replied - window.acted);
}

const field = (page, label) => page.getByLabel(label, { exact: true });

/** Sets a field as one action. */
const set = (page, label, value) =>
  field(page, label).evaluate((field, value) => {
    field[field.type === "checkbox" ? "checked" : "value"] = value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }, value);

/** For each label that a job ends on, a value that takes its setting back. */
const otherThan = (label, value) =>
  ({ Algorithm: value === "dijkstra" ? "bfs" : "dijkstra", Rules: "plain" })[label] ?? (value === true ? false : 1);

/** Opens the input and sets its fields. Returns the action to time, and what must come before it each time. */
async function prepare(page, task, { input, printout }, fields) {
  const [[kind, action], stage] = [task.split(" "), page.getByTestId("stage")];
  const choose = (file) => field(page, "Open file").setInputFiles(file);
  const click = (name) => () => press(page, name);
  const tiny = { name: "tiny", mimeType: "", buffer: Buffer.from(kind === "graph" ? "A -> B 1" : "12\n34") };
  if (["read", "layout", "image"].includes(action)) return { before: () => choose(tiny), act: () => choose(input) };

  await timed(page, () => choose(input));
  // A cave would otherwise be tiled for part 2, which is other work.
  const settings = Object.entries({ ...(kind === "grid" && { Rules: "plain" }), ...fields });
  for (const setting of settings) await timed(page, () => set(page, ...setting));
  switch (action) {
    case "replay":
    case "diagnose":
    case "probe": {
      const act = () => field(page, "From a file").setInputFiles(printout);
      return { act, after: click("Stop debugging") };
    }
    case "edit":
      if (kind === "graph")
        return { before: () => stage.press("Shift+ArrowRight"), act: click("Remove"), after: click("Undo") };
      for (const brush of await page.getByRole("button", { name: "Edit", pressed: false }).all()) await brush.click();
      return { act: () => stage.click(), after: click("Undo") };
    case "seek": {
      const steps = await field(page, "Step").getAttribute("max");
      return { act: (round) => set(page, "Step", (steps >> 1) + round) };
    }
    case "zoom":
      return { act: click("Zoom in"), after: click("Zoom out") };
    case "pan": {
      for (let doubling = 0; doubling < 4; doubling++) await timed(page, click("Zoom in"));
      const { x, y } = await stage.boundingBox();
      await page.mouse.move(x + 300, y + 300);
      await page.mouse.down();
      return { act: (round) => page.mouse.move(x + 320 + 20 * round, y + 300) };
    }
    default: {
      const [label, value] = settings.at(-1);
      return { before: () => set(page, label, otherThan(label, value)), act: () => set(page, label, value) };
    }
  }
}

export async function timeInPage(browser, { task, cases }, fields) {
  const page = await openPage(browser, task.startsWith("graph") ? "#graph" : "", followWorker);
  await page.evaluate(() => (window.longest = 0));
  const times = [];
  for (const each of cases) {
    const { before, act, after } = await prepare(page, task, each, fields);
    times.push([]);
    for (let round = 0; round < each.rounds; round++) {
      if (before) await timed(page, before);
      times.at(-1).push(await timed(page, () => act(round)));
      if (after) await timed(page, after);
    }
    await page.mouse.up();
  }
  const longest = await page.evaluate(() => window.longest);
  await page.close();
  return { times, longest };
}
