import { readFileSync } from "node:fs";
import { parseLevel } from "snakeyard";
import { expectAccessible } from "./support/audit.ts";
import { expect, test } from "./support/fixtures.ts";
import { playAlong } from "./support/mirror.ts";

const levelCalled = (name) => `name: ${name}
edges: solid
goal: 1

........
.o>.....
........
.....#..
........
`;

/** As the browser hands over text from the clipboard. */
async function paste(page, text) {
  await page.getByText("Open a file").waitFor();
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

async function shelve(yard, name) {
  await yard.open("#/levels");
  await paste(yard.page, levelCalled(name));
  await expect(yard.page).toHaveURL(/#\/editor\?level=/);
}

test("a campaign is put in order, won on a leaderboard of its own, and shared", async ({
  yard,
  page,
  browser,
}, testInfo) => {
  await shelve(yard, "Zweite Höhle");
  await shelve(yard, "First");
  await yard.open("#/levels");
  await expect(page.getByRole("listitem", { name: "First" })).toBeVisible();
  await expectAccessible(page, "the shelf");
  await yard.button("New campaign").click();
  await yard.name.fill("<Caves>");
  for (const name of ["Zweite Höhle", "First"]) {
    await page.getByLabel("The level to add").selectOption(name);
    await yard.button("Add").click();
  }
  await yard.button("Move level 2 up").click();
  await expectAccessible(page, "a campaign");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    yard.button("Download").click(),
  ]);
  await download.saveAs(testInfo.outputPath("caves.txt"));
  expect(readFileSync(testInfo.outputPath("caves.txt"), "utf8")).toMatch(
    /<Caves>.*First.*Zweite Höhle/s,
  );
  await yard.button("Share").click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/open=/);
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await yard.button("Close").click();

  const friend = await browser.newPage();
  for (let visits = 0; visits < 2; visits++) {
    await friend.goto(link);
    await expect(friend.getByRole("heading", { level: 1 })).toHaveText("<Caves>");
    await expect(friend.getByRole("button", { name: "Play", exact: true })).toBeFocused();
  }
  await friend.getByRole("link", { name: "<Caves> Change" }).click();
  await expect(friend.getByRole("listitem", { name: /Caves|First|Höhle/ })).toHaveCount(3);
  await friend.getByRole("listitem", { name: "Caves" }).getByRole("link", { name: "Edit" }).click();
  await expect(friend.getByRole("listitem")).toHaveText([/First/, /Zweite Höhle/]);
  await friend.close();

  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(page.getByRole("link", { name: "<Caves> Change" })).toBeVisible();
  const ranked = new URL(page.url()).hash;
  await yard.play();
  await yard.press("ArrowUp");
  await yard.finish();
  expect((await yard.storedReplay()).setup.levels).toHaveLength(2);
  await yard.open("#/play/campaign");
  await expect(page.getByText("No scores yet")).toBeVisible();

  await yard.open(`${ranked}&seed=1`);
  await yard.play();
  const levels = ["First", "Zweite Höhle"].map((name) => parseLevel(levelCalled(name)));
  await playAlong(yard, { mode: "campaign", seed: 1, levels }, () => false);
  await yard.finish();
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
});

test("a level once reached can be practised, unranked", async ({ yard, page }) => {
  await yard.open("#/play/campaign?seed=3");
  await expect(page.getByLabel("Practise")).toBeHidden();
  await yard.play();
  await playAlong(yard, { mode: "campaign", seed: 3 }, ({ level }) => level.index === 1);
  await yard.wait(200);
  await page.clock.resume();

  await yard.open("#/play/campaign");
  await expect(page.getByLabel("Practise").getByRole("option")).toHaveCount(3);
  await page.getByLabel("Practise").selectOption({ index: 2 });
  await yard.play();
  await yard.press("ArrowUp");
  await yard.finish();
  const { setup, unranked } = await yard.storedReplay();
  expect([setup.levels.map((text) => parseLevel(text).name), unranked]).toEqual([
    ["Over the Wall"],
    true,
  ]);
});

test("a level is the board for the other modes, and travels in a data export", async ({
  yard,
  page,
  browser,
  server,
}, testInfo) => {
  await shelve(yard, "Pond");
  await yard.open("#/play/blockade");
  await page.getByRole("link", { name: "Standard Change" }).click();
  await page.getByRole("listitem", { name: "Pond" }).getByRole("link", { name: "Play" }).click();
  await yard.play();
  await yard.press("ArrowUp");
  await yard.finish();
  const { setup } = await yard.storedReplay();
  expect([setup.mode, parseLevel(setup.levels[0]).name]).toEqual(["blockade", "Pond"]);

  await yard.open("#/settings");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    yard.button("Export").click(),
  ]);
  await download.saveAs(testInfo.outputPath("data.json"));
  const other = await browser.newPage();
  await other.goto(`${server.url}#/settings`);
  for (const report of ["Added 1 game and 1 level.", "Added 0 games. You had 2 already."]) {
    await other.getByLabel("Import").setInputFiles(testInfo.outputPath("data.json"));
    await expect(other.getByText(report)).toBeVisible();
  }
  await other.close();
});

test("a campaign that can't be played yet opens for mending", async ({ yard, page }) => {
  await yard.open("#/levels");
  const level = levelCalled("No start").replace("o>", "..");
  await paste(page, `snakeyard-campaign: 1\nname: Draft\n\n---\n${level}`);
  await expect(page).toHaveURL(/#\/levels\?campaign=/);
  await expect(page.getByRole("listitem")).toHaveText([/No start/]);
});

test("a built-in level opens as a copy, and a faulty file or link says where it is wrong", async ({
  yard,
  page,
}) => {
  await yard.open("#/levels");
  await page.getByRole("listitem", { name: "Hourglass" }).getByRole("button").click();
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("My Hourglass");

  await yard.open("#/levels");
  const buffer = Buffer.from(levelCalled("Bad").replace("#", "%"));
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "bad.txt", mimeType: "text/plain", buffer });
  await expect(page.getByRole("alert")).toContainText('Line 8, column 6: "%"');

  await yard.open("#/levels?open=AAAA");
  await expect(page.getByRole("alert")).toContainText("This link is damaged.");
  await yard.open("#/play/classic?level=gone");
  await expect(page.getByRole("alert")).toContainText("This browser does not have it.");
});
