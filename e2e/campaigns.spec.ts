import { readFileSync } from "node:fs";
import { parseLevel } from "snakeyard";
import { expectAccessible } from "./support/accessibility.ts";
import { expect, test } from "./support/fixtures.ts";
import { playAlong } from "./support/play-along.ts";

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

async function importLevel(app, name) {
  await app.open("#/levels");
  await paste(app.page, levelCalled(name));
  await expect(app.page).toHaveURL(/#\/editor\?level=/);
}

test("a campaign is put in order, won on a leaderboard of its own, and shared", async ({
  app,
  page,
  newBrowser,
}, testInfo) => {
  await importLevel(app, "Zweite Höhle");
  await importLevel(app, "First");
  await app.open("#/levels");
  await expect(page.getByRole("listitem", { name: "First" })).toBeVisible();
  await expectAccessible(page, "the levels");
  await app.button("New campaign").click();
  await app.name.fill("<Caves>");
  for (const name of ["Zweite Höhle", "First"]) {
    await page.getByLabel("The level to add").selectOption(name);
    await app.button("Add").click();
  }
  await app.button("Move level 2 up").click();
  await expectAccessible(page, "a campaign");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    app.button("Download").click(),
  ]);
  await download.saveAs(testInfo.outputPath("caves.txt"));
  expect(readFileSync(testInfo.outputPath("caves.txt"), "utf8")).toMatch(
    /<Caves>.*First.*Zweite Höhle/s,
  );
  await app.button("Share").click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/open=/);
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await app.button("Close").click();

  const friend = await newBrowser();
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
  await app.play();
  await app.press("ArrowUp");
  await app.finish();
  expect((await app.storedReplay()).setup.levels).toHaveLength(2);
  await app.open("#/play/campaign");
  await expect(page.getByText("No scores yet")).toBeVisible();

  await app.open(`${ranked}&seed=1`);
  await app.play();
  const levels = ["First", "Zweite Höhle"].map((name) => parseLevel(levelCalled(name)));
  await playAlong(app, { mode: "campaign", seed: 1, levels }, () => false);
  await app.finish();
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
});

test("a level once reached can be practised, unranked", async ({ app, page }) => {
  await app.open("#/play/campaign?seed=3");
  await expect(page.getByLabel("Practise")).toBeHidden();
  await app.play();
  await playAlong(app, { mode: "campaign", seed: 3 }, ({ level }) => level.index === 1);
  await app.wait(200);
  await app.resumeClock();

  await app.open("#/play/campaign");
  await expect(page.getByLabel("Practise").getByRole("option")).toHaveCount(3);
  await page.getByLabel("Practise").selectOption({ index: 2 });
  await app.play();
  await app.press("ArrowUp");
  await app.finish();
  const { setup, unranked } = await app.storedReplay();
  expect([setup.levels.map((text) => parseLevel(text).name), unranked]).toEqual([
    ["Over the Wall"],
    true,
  ]);
});

test("a level is the board for the other modes, and travels in a data export", async ({
  app,
  page,
  newBrowser,
  server,
}, testInfo) => {
  await importLevel(app, "Pond");
  await app.open("#/play/blockade");
  await page.getByRole("link", { name: "Standard Change" }).click();
  await page.getByRole("listitem", { name: "Pond" }).getByRole("link", { name: "Play" }).click();
  await app.play();
  await app.press("ArrowUp");
  await app.finish();
  const { setup } = await app.storedReplay();
  expect([setup.mode, parseLevel(setup.levels[0]).name]).toEqual(["blockade", "Pond"]);

  await app.open("#/settings");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    app.button("Export").click(),
  ]);
  await download.saveAs(testInfo.outputPath("data.json"));
  const other = await newBrowser();
  await other.goto(`${server.url}#/settings`);
  for (const report of ["Added 1 game and 1 level.", "Added 0 games. You had 2 already."]) {
    await other.getByLabel("Import").setInputFiles(testInfo.outputPath("data.json"));
    await expect(other.getByText(report)).toBeVisible();
  }
  await other.close();
});

test("a campaign that can't be played yet opens for mending", async ({ app, page }) => {
  await app.open("#/levels");
  const level = levelCalled("No start").replace("o>", "..");
  await paste(page, `snakeyard-campaign: 1\nname: Draft\n\n---\n${level}`);
  await expect(page).toHaveURL(/#\/levels\?campaign=/);
  await expect(page.getByRole("listitem")).toHaveText([/No start/]);
});

test("a built-in level opens as a copy, and a faulty file or link says where it is wrong", async ({
  app,
  page,
}) => {
  await app.open("#/levels");
  await page.getByRole("listitem", { name: "Hourglass" }).getByRole("button").click();
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("My Hourglass");

  await app.open("#/levels");
  const buffer = Buffer.from(levelCalled("Bad").replace("#", "%"));
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "bad.txt", mimeType: "text/plain", buffer });
  await expect(page.getByRole("alert")).toContainText('Line 8, column 6: "%"');

  await app.open("#/levels?open=AAAA");
  await expect(page.getByRole("alert")).toContainText("This link is damaged.");
  await app.open("#/play/classic?level=gone");
  await expect(page.getByRole("alert")).toContainText("This browser does not have it.");
});
