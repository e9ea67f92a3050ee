import { Driver, Options, ServiceBuilder } from "selenium-webdriver/firefox.js";
import { find, findFirefox } from "../../scripts/tools.mjs";
import { isOptional, MAIN_JOBS, testWith } from "./main-jobs.mjs";

const test = testWith(async (use) => {
  const options = new Options()
    .setBinary(findFirefox())
    .addArguments("--headless", "--width=1280", "--height=900")
    .setPreference("browser.privatebrowsing.autostart", true)
    .setPreference("intl.accept_languages", "en")
    .setPreference("layout.css.prefers-color-scheme.content-override", 0);
  const driver = Driver.createSession(options, new ServiceBuilder(find("geckodriver")).build());
  await use(driver).finally(() => driver.quit());
});

test.skip(isOptional && !(findFirefox() && find("geckodriver")), "Firefox or geckodriver is not installed");
for (const [name, job] of Object.entries(MAIN_JOBS)) test(`in Firefox, ${name}`, job);
