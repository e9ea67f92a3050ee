import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "../../scripts/tools.mjs";

export default defineConfig({
  outputDir: "../../test-results",
  reporter: "list",
  forbidOnly: !!process.env.CI,
  workers: 2,
  // A few tests race a running job, and a busy machine can lose. The report still marks them flaky.
  retries: process.env.CI ? 1 : 0,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    locale: "en-US",
    actionTimeout: 20_000,
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS },
  },
});
