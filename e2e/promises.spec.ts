/** What a browser stored or shared with a release opens, whole, in every later one. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.ts";
import { downloadBy } from "./support/replays.ts";
import { blockSuggestions, Workshop } from "./support/workshop.ts";

const pathOf = (name, release = 1) =>
  join(import.meta.dirname, `../test/fixtures/release-${release}`, name);
const jsonOf = (name, release?) => JSON.parse(readFileSync(pathOf(name, release), "utf8"));

const byDate = (a, b) => a.date.localeCompare(b.date);

async function expectAllData(page, address) {
  await page.goto(`${address}#/settings`);
  await expect(page.getByLabel("Dark")).toBeChecked();
  const { data } = await downloadBy(page.getByRole("button", { name: "Export", exact: true }));
  const { preferences, replays, bots, levels, campaigns } = jsonOf("data-export.json");
  expect(data).toMatchObject({ preferences, bots, levels, campaigns });
  expect(data.replays.sort(byDate)).toMatchObject(replays.sort(byDate));
  await page.goto(`${address}#/play/classic`);
  await expect(page.locator("td.who").first()).toContainText("Zoë");
  await expect((await Workshop.open(page, address)).editor).toContainText("Pinned bot");
}

test("a browser's own data", async ({ newBrowser, staticHost }) => {
  const origins = [{ origin: new URL(staticHost.url).origin, ...jsonOf("browser-data.json") }];
  const page = await newBrowser({
    storageState: { cookies: [], origins },
    serviceWorkers: "block",
  });
  await expectAllData(page, staticHost.url);
});

test("a data export", async ({ page, server }) => {
  await page.goto(`${server.url}#/settings`);
  await page.getByLabel("Import").setInputFiles(pathOf("data-export.json"));
  await expect(page.getByText("Added 2 games, 1 bot, 1 level and 1 campaign.")).toBeVisible();
  await expectAllData(page, server.url);
});

test("links", async ({ page, server }) => {
  for (const [hash, text] of Object.entries(jsonOf("links.json"))) {
    await page.goto("about:blank");
    await page.goto(server.url + hash);
    await expect(page.getByText(text).first()).toBeAttached();
    await expect(page.getByText("Nothing here")).toHaveCount(0);
  }
  await page.goto(`${server.url}#/levels`);
  await expect(page.getByRole("listitem", { name: "Pinned Pond" })).toBeVisible();
});

test.describe("the second release's", () => {
  /** An import keeps one of two drafts that are the same. */
  const distinct = (list) => new Set(list.map(({ isDraft, text }) => `${isDraft} ${text}`));

  async function expectExported(page) {
    const { data } = await downloadBy(page.getByRole("button", { name: "Export", exact: true }));
    const { preferences, replays, bots, twists, levels, assignments } = jsonOf(
      "data-export.json",
      2,
    );
    expect(data).toMatchObject({ preferences, replays, bots, twists, levels });
    expect(distinct(data.assignments)).toEqual(distinct(assignments));
  }

  test("browser data", async ({ newBrowser, staticHost }) => {
    const origins = [{ origin: new URL(staticHost.url).origin, ...jsonOf("browser-data.json", 2) }];
    const storageState = { cookies: [], origins };
    const page = await newBrowser({ storageState, serviceWorkers: "block" });
    await page.goto(`${staticHost.url}#/settings`);
    await expectExported(page);
  });

  test("data export and links", async ({ page, server }) => {
    await blockSuggestions(page);
    await page.goto(`${server.url}#/settings`);
    await page.getByLabel("Import").setInputFiles(pathOf("data-export.json", 2));
    await expect(page.getByText(/Added 1 game/)).toBeVisible();
    await expectExported(page);
    for (const [hash, text] of Object.entries(jsonOf("links.json", 2))) {
      await page.goto("about:blank");
      await page.goto(server.url + hash);
      await expect(page.getByText(text).first()).toBeAttached();
    }
  });
});
