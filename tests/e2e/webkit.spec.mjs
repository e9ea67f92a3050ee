// WebKitGTK stands in for Safari. Under automation its session is always a private one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { find } from "../../scripts/tools.mjs";
import { isOptional, MAIN_JOBS, testWith } from "./main-jobs.mjs";

const test = testWith(async (use) => {
  // It has no headless mode, so it gets a display of its own. Xvfb picks a free number and prints it.
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const display = `:${Number(String(await once(screen.stdout, "data")))}`;
  const service = new DriverService.Builder(find("WebKitWebDriver"))
    .setLoopback(true)
    .setEnvironment({ ...process.env, DISPLAY: display, GDK_BACKEND: "x11", GTK_THEME: "Adwaita:dark", LANGUAGE: "en" })
    .build();
  try {
    const driver = await new Builder()
      .usingServer(await service.start())
      .forBrowser("MiniBrowser")
      .build();
    await use(driver).finally(() => driver.quit());
  } finally {
    await service.kill();
    screen.kill();
  }
});

test.skip(isOptional && !(find("WebKitWebDriver") && find("Xvfb")), "WebKitWebDriver or Xvfb is not installed");
for (const [name, job] of Object.entries(MAIN_JOBS)) test(`in WebKit, ${name}`, job);
