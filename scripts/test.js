/** `npm test`: from a fresh clone to every test. Arguments after `--` go to Vitest. */
import { build } from "./build-parts.js";
import { describeMissingBrowsers } from "./other-browsers.js";
import { installMissingPackages } from "./packages.js";
import { runTool } from "./tools.js";

installMissingPackages();
// It imports Playwright, which may not have been there a moment ago.
const { chromiumLaunchOptions } = await import("./chromium.js");
const env = {
  CHROMIUM_PATH: chromiumLaunchOptions().executablePath,
  // The tests reach only loopback. Where this is set, each of their hundreds of Node processes
  // would start by reading every certificate.
  NODE_EXTRA_CA_CERTS: undefined,
};

await build();
runTool("vitest", "vitest", ["run", ...process.argv.slice(2)], { env });
runTool("@playwright/test", "playwright", ["test"], { env });
for (const sentence of describeMissingBrowsers()) console.error(sentence);
