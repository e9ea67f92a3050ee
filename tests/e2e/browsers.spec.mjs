// Browsers that lack something, and what an earlier release left in one.
import { readFileSync } from "node:fs";
import { expect, fileOf, level, PAGE, test } from "./support.mjs";

const LACKS = {
  WebAssembly: "delete window.WebAssembly",
  // An engine without SIMD rejects any module with its prefix byte.
  SIMD: "WebAssembly.validate = (bytes) => !bytes.includes(0xfd)",
  OffscreenCanvas: "delete window.OffscreenCanvas",
  DecompressionStream: "delete window.DecompressionStream",
};

async function isRefused({ page, alert }, message) {
  await expect(alert.getByRole("heading")).toHaveText(message);
  await expect(alert).toContainText("Safari 16.4");
  expect((await page.locator("body").innerText()).trim()).toBe((await alert.innerText()).trim());
}

for (const [name, script] of Object.entries(LACKS)) {
  test(`a browser without ${name} gets one message`, async ({ scope, page }) => {
    await page.addInitScript(script);
    await page.goto(PAGE);
    await isRefused(scope, "Pathscope cannot run in this browser");
  });
}

test("a browser that cannot parse the script gets one message, in its language", async ({ browser }) => {
  const page = await browser.newPage({ locale: "uk-UA" });
  await page.setContent(readFileSync(new URL(PAGE), "utf8").replace(/<script type="module".*?>/, "$& @future syntax;"));
  await isRefused({ page, alert: page.getByRole("alert") }, "Pathscope не працює в цьому браузері");
  await page.close();
});

test("a large file that release 0.1 kept as a Blob still opens", async ({ scope, page }) => {
  await scope.open();
  await scope.choose(fileOf("large.txt", level(400)));
  await scope.answers(798);
  await scope.seek(5);
  // Another grid takes its place, in UTF-16, so the answer shows which was read.
  const replaceKept = (bytes) =>
    new Promise((resolve) => {
      indexedDB.open("keyval-store").onsuccess = ({ target }) => {
        const transaction = target.result.transaction("keyval", "readwrite");
        transaction.objectStore("keyval").openCursor().onsuccess = ({ target }) =>
          target.result.update(new Blob([new Uint8Array(bytes)]));
        transaction.oncomplete = () => resolve();
      };
    });
  await page.evaluate(replaceKept, [...Buffer.from(`\ufeff${level(30)}`, "utf16le")]);
  await page.reload();
  await scope.answers(58);
});
