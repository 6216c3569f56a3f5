import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findFirefox, findWebKit } from "../../../scripts/other-browsers.js";
import { test as base, expect } from "../host.ts";
import { withFirefox } from "./firefox.ts";
import { DriverPage } from "./driver-page.ts";
import { withWebKit } from "./webkit.ts";

export { expect };

/** `programs` is undefined where the browser is not installed. */
export const OTHER_BROWSERS = [
  { name: "Firefox", programs: findFirefox(), withDriver: withFirefox },
  { name: "WebKit", programs: findWebKit(), withDriver: withWebKit },
];

export const test = base.extend({
  otherBrowser: [undefined, { option: true }],

  /** Any error that its page does not catch fails the test. */
  driverPage: async ({ otherBrowser: { programs, withDriver } }, use, testInfo) => {
    // The browser must neither read the user's settings nor leave its own.
    const home = mkdtempSync(join(tmpdir(), "snakeyard-home-"));
    const viewport = { width: 1280, height: 800 };
    try {
      await withDriver(programs, { home, viewport }, async (driver) => {
        const driverPage = new DriverPage(driver);
        await use(driverPage);
        if (testInfo.status === "passed") expect(await driverPage.uncaughtErrors()).toEqual([]);
        else writeFileSync(testInfo.outputPath("failed.png"), await driver.screenshot());
      });
    } finally {
      rmSync(home, { recursive: true, force: true, maxRetries: 10 });
    }
  },
});
