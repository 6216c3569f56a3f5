import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findFirefox, findWebKit } from "../../../scripts/other-browsers.js";
import { expect, test as base } from "../host.ts";
import { Server } from "../server.ts";
import { DriverPage } from "./driver-page.ts";
import { withFirefox } from "./firefox.ts";
import { withWebKit } from "./webkit.ts";

export { expect };

/** `programs` is undefined where the browser is not installed. */
export const OTHER_BROWSERS = [
  { name: "Firefox", programs: findFirefox(), withDriver: withFirefox },
  { name: "WebKit", programs: findWebKit(), withDriver: withWebKit },
];

export const testIn = ({ programs, withDriver }) =>
  base.extend({
    /** A browser takes many seconds to start, so its tests share one. Each has an origin of its own. */
    driver: [
      async ({}, use) => {
        // The browser must neither read the user's settings nor leave its own.
        const home = mkdtempSync(join(tmpdir(), "snakeyard-home-"));
        try {
          await withDriver(programs, { home, viewport: { width: 1280, height: 800 } }, use);
        } finally {
          rmSync(home, { recursive: true, force: true, maxRetries: 10 });
        }
      },
      { scope: "worker" },
    ],

    server: async ({}, use) => {
      const server = await new Server().start();
      await use(server);
      await server.remove();
    },

    /** Any error that its page does not catch fails the test. */
    driverPage: async ({ driver }, use, testInfo) => {
      const page = new DriverPage(driver);
      await use(page);
      if (testInfo.status === "passed") expect(await page.uncaughtErrors()).toEqual([]);
      else writeFileSync(testInfo.outputPath("failed.png"), await driver.screenshot());
      await driver.goto("about:blank");
    },
  });
