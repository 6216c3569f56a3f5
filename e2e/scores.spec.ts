import { expect, test } from "./support/fixtures.ts";

async function playOnce(app) {
  await app.play();
  await app.press("ArrowUp");
  await app.finish();
}

test("a name stays text, and is remembered", async ({ app, page }) => {
  await app.open("#/play/classic");
  await app.name.fill("<b>Zoë</b>");
  await playOnce(app);
  await expect(page.getByRole("cell", { name: "<b>Zoë</b>" })).toBeVisible();
  await expect(page.locator("table b")).toHaveCount(0);
  expect((await app.storedReplay()).players[0].name).toBe("<b>Zoë</b>");

  await page.reload();
  await expect(app.name).toHaveValue("<b>Zoë</b>");
});

test("each set of options has its own leaderboard, which other browsers see", async ({
  app,
  newBrowser,
  server,
}) => {
  await app.open("#/play/classic");
  await app.page.getByLabel("Fast").check();
  await playOnce(app);
  await app.storedReplay();

  const other = await newBrowser();
  await other.goto(`${server.url}#/play/classic`);
  await expect(other.getByText("No scores yet")).toBeVisible();
  await other.getByLabel("Fast").check();
  await expect(other.getByRole("cell", { name: "Noodle" })).toBeVisible();
  await other.close();
});

test("a game on a seed of one's own is saved, but not ranked", async ({ app, page, server }) => {
  await app.open("#/play/classic?seed=7");
  await playOnce(app);
  expect(await app.storedReplay()).toMatchObject({ unranked: true, setup: { seed: 7 } });
  expect(server.scores()[0].board).toBeNull();
  await expect(page.getByText("saved, but not ranked")).toBeVisible();
});

test("with no server, the browser keeps the scores", async ({ app, page, staticHost }) => {
  await app.open("#/play/classic", staticHost.url);
  await playOnce(app);
  await page.reload();
  await expect(page.getByRole("cell", { name: "Noodle" })).toBeVisible();
  expect(app.server.scores()).toEqual([]);
});

test("a game that ends while the server is down is sent when it is back", async ({
  app,
  page,
  server,
}) => {
  await app.open("#/play/classic");
  await app.play();
  await server.stop();
  await app.press("ArrowUp");
  await app.finish();
  await expect(page.getByText("The server has not saved your game yet")).toBeVisible();

  await page.goto("about:blank");
  await server.start();
  await app.open();
  expect((await app.storedReplay()).moves).toEqual(["uuuuuuuu"]);
});

test("the end screen and its banner follow the server as it goes and comes back", async ({
  app,
  page,
  server,
}) => {
  await app.open("#/play/classic");
  await app.play();
  await server.stop();
  await app.press("ArrowUp");
  await app.finish();
  const banner = page.getByText("The server has not saved your game yet");
  await expect(banner).toBeVisible();

  await server.start();
  await expect(async () => {
    await page.clock.fastForward(30_000);
    await expect(page.getByRole("row", { name: /Noodle This game/ })).toBeVisible({ timeout: 500 });
    await expect(banner).toBeHidden({ timeout: 500 });
  }).toPass();
  await app.storedReplay();
});

const BROKEN_STORAGE = {
  blocked: () => {
    const refuse = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    Object.defineProperty(window, "indexedDB", { get: refuse });
  },
  full: () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("There is no room.", "QuotaExceededError");
    };
  },
};

for (const [cause, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${cause}, the game plays and says that it can't save`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(breakStorage);
    await app.open("#/play/classic");
    await playOnce(app);
    await expect(
      page.getByText(`can't save in this browser: its storage is ${cause}`),
    ).toBeVisible();
    await expect(page.getByRole("row", { name: /Noodle This game/ })).toBeVisible();
    await app.storedReplay();
  });
}

test("data from a newer Snakeyard is left untouched", async ({ app, page }) => {
  const newer = JSON.stringify({ version: 2, value: { first: "Ada" } });
  await page.addInitScript((stored) => localStorage.setItem("snakeyard.names", stored), newer);
  await app.open("#/play/classic");
  await app.name.fill("Bo");
  await expect(page.getByText("its data is from a newer Snakeyard")).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem("snakeyard.names"))).toBe(newer);
});
