import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AppPage } from "./support/app-page.ts";
import { expect, test } from "./support/fixtures.ts";
import { openPractice } from "./support/practice.ts";
import { BUILT_WEB, expectKept, startStaticHost } from "./support/static-host.ts";

function edit(file, pattern, replacement) {
  const text = readFileSync(file, "utf8");
  expect(text).toMatch(pattern);
  writeFileSync(file, text.replace(pattern, replacement));
}

test("under a sub-path the app is installable, and plays offline after one visit", async ({
  page,
  staticHost,
}) => {
  const app = new AppPage(page);
  await openPractice(app, { maxTurns: 3 }, ["person"], staticHost.url);
  await expectKept(page);
  await staticHost.stop();
  const failed = [];
  page.on("requestfailed", (request) => failed.push(request.url()));
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Network.clearBrowserCache");
  await page.reload();

  const { url, data, errors } = await cdp.send("Page.getAppManifest");
  const { name, display, start_url, scope, icons } = JSON.parse(data);
  expect([errors, name, display]).toEqual([[], "Snakeyard", "standalone"]);
  for (const path of [start_url, scope]) expect(new URL(path, url).href).toBe(staticHost.url);
  for (const size of [192, 512]) {
    const { src } = icons.find(({ sizes }) => sizes === `${size}x${size}`);
    const width = await page.evaluate(
      async (address) => (await createImageBitmap(await (await fetch(address)).blob())).width,
      new URL(src, url).href,
    );
    expect(width).toBe(size);
  }

  await app.play();
  await app.press("ArrowUp");
  await app.finish();
  await page.getByRole("link", { name: "Watch", exact: true }).click();
  await expect(page.getByRole("slider")).toBeVisible();
  for (const title of ["History", "Settings"]) {
    await app.open(`#/${title.toLowerCase()}`, staticHost.url);
    await expect(page.getByRole("heading", { name: title, level: 1 })).toBeVisible();
  }
  expect(failed).toEqual([]);
});

test("a new version waits until the game has been left", async ({ page }, testInfo) => {
  const root = testInfo.outputPath("site");
  cpSync(BUILT_WEB, root, { recursive: true });
  const host = await startStaticHost(root);
  try {
    const app = new AppPage(page);
    await openPractice(app, { maxTurns: 3 }, ["person"], host.url);
    await expectKept(page);
    await app.play();
    await app.press("ArrowUp");

    edit(join(root, "index.html"), /<html/, "<html data-newer");
    edit(join(root, "sw.js"), /(index\.html["`],\s*"?revision"?:\s*["`])/, "$1newer");
    const registration = await page.evaluateHandle(() => navigator.serviceWorker.ready);
    const waiting = () => registration.evaluate(({ waiting }) => waiting?.state);
    await registration.evaluate(async (kept) => void (await kept.update()));
    await expect.poll(waiting).toBe("installed");
    await app.finish();
    expect(await waiting()).toBe("installed");

    await page.getByRole("link", { name: "All modes" }).click();
    await expect(page.locator("html")).toHaveAttribute("data-newer");
  } finally {
    await host.stop();
  }
});

test("served by snakeyard, the app registers no service worker", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.registered = [];
    navigator.serviceWorker.register = async (script) => void window.registered.push(script);
  });
  await app.open("#/play/classic");
  await app.play();
  expect(await page.evaluate(() => window.registered)).toEqual([]);
});
