import { defineConfig } from "@playwright/test";
import { chromiumLaunchOptions } from "./scripts/chromium.js";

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
  use: { launchOptions: chromiumLaunchOptions(), screenshot: "only-on-failure" },
});
