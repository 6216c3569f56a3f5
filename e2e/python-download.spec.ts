/** Python is fetched only for those who use it, and only once. */
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/host.ts";
import { BUILT_WEB, expectKept, startStaticHost } from "./support/static-host.ts";
import { Workshop } from "./support/workshop.ts";

const INTERPRETER = /python-interpreter/;
const PLAYED = /\d+ turns?\./;
const MISSPELT = "def move(turn):\n    return nothing";

const pythonFilesIn = (root) =>
  readdirSync(join(root, "assets")).filter((name) => name.startsWith("python-"));

/** How many files the browser keeps for Python. Call it only once there are some. */
function countKept(page) {
  return page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await resultOf(indexedDB.open("snakeyard-downloads"));
    return resultOf(database.transaction("files").objectStore("files").count()).finally(() =>
      database.close(),
    );
  });
}

async function expectPythonToWork(workshop) {
  await expect(workshop.summary).toContainText(PLAYED);
  await workshop.run(MISSPELT, "NameError");
  await expect(workshop.page.locator(".cm-lintRange")).toHaveText("nothing");
}

async function goOffline(page, host) {
  await host.stop();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

test("somebody who writes TypeScript fetches nothing of Python, even for use offline", async ({
  page,
  staticHost,
}) => {
  const workshop = await Workshop.open(page, staticHost.url);
  await expectKept(page);
  await goOffline(page, staticHost);
  await page.reload();
  await workshop.run('export const move = () => "up";', "Scored 0 in 8 turns.");
  expect(staticHost.asked).toContainEqual(expect.stringMatching(/language-service-worker/));
  expect(staticHost.asked.filter((path) => /python/i.test(path))).toEqual([]);
});

test("on plain http a newcomer who chooses Python fetches it once, and no TypeScript service", async ({
  page,
  context,
  host,
}) => {
  const asked = [];
  // With a route, Playwright turns the HTTP cache off.
  await context.route(/assets/, (route) => {
    asked.push(route.request().url());
    return route.continue();
  });
  await host.ask("PATCH", "/organiser/settings", { options: { maxTurns: 5 }, seats: 2 });
  await page.goto(`${host.address}#/event?code=${host.code}`);
  await page.getByLabel("Name").fill("Ada");
  await page.getByRole("button", { name: "Join" }).click();
  const workshop = new Workshop(page);
  await expect(workshop.summary).toContainText(PLAYED);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await workshop.choosePython();
  await expectPythonToWork(workshop);
  await page.reload();
  await expectPythonToWork(workshop);
  const count = (pattern) => asked.filter((url) => pattern.test(url)).length;
  expect([INTERPRETER, /python-ruff/, /language-service-worker/].map(count)).toEqual([1, 1, 0]);
});

test("a slow download shows and trips no watchdog, and a failed one can be tried again", async ({
  page,
  server,
}) => {
  await page.clock.install();
  const workshop = await Workshop.open(page, server.url);
  const held = new Promise((resolve) => void page.route(INTERPRETER, resolve, { times: 1 }));
  await workshop.language("Python").check();
  await expect(page.getByRole("progressbar", { name: "Fetching Python" })).toBeVisible();
  await page.clock.runFor(90_000);
  await expect(workshop.summary).toHaveText("Waiting for Python…");

  const [name] = pythonFilesIn(BUILT_WEB).filter((one) => INTERPRETER.test(one));
  await (
    await held
  ).fulfill({ body: readFileSync(join(BUILT_WEB, "assets", name)).subarray(0, 100_000) });
  await expect(workshop.summary).toContainText("Python could not be fetched.");
  await expect(page.getByRole("progressbar", { name: "Fetching Python" })).toBeHidden();
  await workshop.button("Try again").click();
  await expect(workshop.summary).toContainText(PLAYED);
});

test("after one use Python works offline, also when a new version has come since", async ({
  page,
}, testInfo) => {
  const root = testInfo.outputPath("site");
  cpSync(BUILT_WEB, root, { recursive: true });
  const host = await startStaticHost(root);
  try {
    const workshop = await Workshop.open(page, host.url, { suggestions: true });
    await workshop.choosePython();
    await expectKept(page);
    await expect.poll(() => countKept(page)).toBe(pythonFilesIn(root).length);

    publishWithNewPython(root);
    const registration = await page.evaluateHandle(() => navigator.serviceWorker.ready);
    await registration.evaluate(async (kept) => void (await kept.update()));
    await expect
      .poll(() => registration.evaluate(({ waiting }) => waiting?.state))
      .toBe("installed");
    await goOffline(page, host);
    await page.reload();
    await expectPythonToWork(workshop);

    await page.goto(`${host.url}#/`);
    await expect(page.locator("html")).toHaveAttribute("data-newer");
    await page.goto(`${host.url}#/workshop`);
    await expectPythonToWork(workshop);
  } finally {
    await host.stop();
  }
});

/** Gives every script and download a new hash in its name, as a new build might. */
function publishWithNewPython(root) {
  const assets = readdirSync(join(root, "assets")).filter((name) => /\.(js|bin)$/.test(name));
  const renamed = (name) => name.replace(/.(?=\.\w+$)/, (last) => (last === "0" ? "1" : "0"));
  const names = new RegExp(assets.join("|"), "g");
  for (const name of assets)
    renameSync(join(root, "assets", name), join(root, "assets", renamed(name)));
  for (const path of readdirSync(root, { recursive: true }).filter((one) =>
    /\.(js|html)$/.test(one),
  )) {
    const text = readFileSync(join(root, path), "utf8")
      .replace(names, renamed)
      .replace(/^(<!doctype html>\s*<html)/i, "$1 data-newer")
      .replace(/(index\.html["`],\s*"?revision"?:\s*["`])/, "$1newer");
    writeFileSync(join(root, path), text);
  }
}
