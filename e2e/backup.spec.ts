import { expect, test } from "./support/fixtures.ts";
import {
  asPeopleSave,
  chooseFile,
  dataExport,
  downloadBy,
  gameScoring,
  importGames,
} from "./support/replays.ts";

const [ADA, BO, ZOE] = ["Ada", "Bo", "Zoë"].map((name) => gameScoring(2, { name }));

const exported = async (app) => (await downloadBy(app.button("Export"))).data;
const namesIn = ({ replays }) => replays.map(({ players }) => players[0].name).sort();

test("an export merges into another browser's data, and replaces nothing", async ({
  app,
  page,
  staticHost,
}) => {
  await importGames(app, [ADA, BO]);
  await page.getByLabel("Dark").check();
  await page.getByLabel("Music").fill("15");
  const { name, data } = await downloadBy(app.button("Export"));
  expect(name).toBe("snakeyard-data-2026-03-14.json");
  expect(data.incomplete).toBeUndefined();

  // Another address has storage of its own.
  await importGames(app, [BO, ZOE], staticHost.url);
  await page.getByLabel("Contrast").check();
  await chooseFile(page, data);
  await expect(page.getByText("Added 1 game. You had 1 already.")).toBeVisible();
  await expect(page.getByLabel("Music")).toHaveValue("15");
  await page.reload();
  const merged = await exported(app);
  expect(namesIn(merged)).toEqual(["Ada", "Bo", "Zoë"]);
  expect(merged.preferences).toEqual({ theme: "contrast", musicVolume: 15 });

  await app.open("#/play/classic", staticHost.url);
  await expect(page.locator("td.who")).toHaveCount(3);
});

test("a file imports however it was saved", async ({ app, page }) => {
  await app.open("#/settings");
  const names = new Set();
  for (const [bytes, name] of asPeopleSave(dataExport([ZOE]))) {
    await chooseFile(page, bytes);
    await expect(
      page.getByText(names.has(name) ? "You had 1 already." : "Added 1 game."),
    ).toBeVisible();
    expect(namesIn(await exported(app))).toEqual([...names.add(name)]);
  }
});

test("a bad file changes nothing, and a bad part spoils no other", async ({ app, page }) => {
  await importGames(app, [ADA]);
  const crowd = Object.fromEntries(Array.from({ length: 201 }, (_, index) => [index, 0]));
  for (const [content, message] of [
    [JSON.stringify(dataExport([BO])).slice(0, -9), /not a data export, or it is damaged/],
    [{ hello: 1 }, /not a Snakeyard data export/],
    [{ ...dataExport([BO]), version: 99 }, /of version 99/],
    [dataExport("none", { theme: "dark" }), /replays must be a list/],
    [dataExport([BO], crowd), /at most 200 settings/],
  ]) {
    await chooseFile(page, content);
    await expect(page.getByText(message)).toBeVisible();
  }
  const edited = { ...BO, players: [{ ...BO.players[0], score: 99 }] };
  await chooseFile(page, dataExport([edited, ZOE], { huge: "x".repeat(5000), unfinished: 1 }));
  await expect(
    page.getByText(/Left out 2 items.*"huge" is too large.*Game 1: "Bo" claims 99/),
  ).toBeVisible();
  const data = await exported(app);
  expect(namesIn(data)).toEqual(["Ada", "Zoë"]);
  expect(data.preferences).toEqual({});
});

const UNREADABLE = {
  games: () => {
    IDBObjectStore.prototype.getAll = () => {
      throw new DOMException("The disk failed.", "UnknownError");
    };
  },
  "newer settings": () => localStorage.setItem("snakeyard.names", '{"version":2,"value":[]}'),
};

for (const [part, spoil] of Object.entries(UNREADABLE)) {
  test(`an export that can't read the ${part} says so, and so does its file`, async ({
    app,
    page,
  }) => {
    await importGames(app, [ADA]);
    await page.evaluate(spoil);
    const { name, data } = await downloadBy(app.button("Export"));
    expect(name).toMatch(/-incomplete\.json$/);
    await expect(page.getByText("The file is incomplete")).toBeVisible();
    await chooseFile(page, data);
    await expect(page.getByText("was incomplete when it was exported")).toBeVisible();
  });
}

test("with storage full, an export still holds what could not be stored", async ({ app, page }) => {
  await importGames(app, [ADA]);
  await page.evaluate(() => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("There is no room.", "QuotaExceededError");
    };
  });
  await page.getByLabel("Dark").check();
  await chooseFile(page, dataExport([BO]));
  await expect(page.getByText("This browser could not store it")).toBeVisible();
  const data = await exported(app);
  expect(namesIn(data)).toEqual(["Ada", "Bo"]);
  expect(data.preferences).toEqual({ theme: "dark" });
});
