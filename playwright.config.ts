import { defineConfig } from "@playwright/test";
import { INSECURE_HOST } from "./e2e/support/insecure-host.ts";
import { chromiumLaunchOptions } from "./scripts/chromium.js";

const launchOptions = chromiumLaunchOptions();
// For all tests, since any with other options would need a worker and a browser of their own.
launchOptions.args.push(`--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`);

// There is no `webServer`: the tests' fixtures start servers of their own, on free ports.
export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // Generous, because no test measures speed and CI machines are slow.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { launchOptions, screenshot: "only-on-failure" },
});
