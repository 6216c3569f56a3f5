import { twistCampaign } from "snakeyard";
import { expectAccessible } from "./support/accessibility.ts";
import { AppPage } from "./support/app-page.ts";
import { Editor } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { playAlong } from "./support/play-along.ts";
import { blockSuggestions } from "./support/workshop.ts";

/** Pages and workers have `fetch`, so it gives points only in the sandbox. */
const bonus = (points) => `export const name = "<b>Bonus</b>";
export const summary = "You begin with ${points} points.";
export function start(game) { game.score(0, typeof fetch === "undefined" ? ${points} : 0); }`;

/** With solid edges, so that a game on it soon ends. */
const POND = "name: Pond\nedges: solid\ngoal: 9\n\n........\n.o>.....\n........\n........\n";

async function openFile(app, name, text) {
  await app.open("#/levels");
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
  await app.page.getByLabel("Open a file").setInputFiles(file);
  await expect(app.page).toHaveURL(/#\/(editor|workshop)/);
}

const cardOf = (page) => page.getByRole("region", { name: "The level's twists" });

test("a level's twists are chosen, tried, shared and played for a score", async ({
  app,
  page,
  newBrowser,
  server,
}) => {
  await blockSuggestions(page);
  await openFile(app, "bonus.ts", bonus(500));
  await openFile(app, "pond.txt", POND);
  const editor = new Editor(page);
  const rules = cardOf(page).getByRole("listitem");
  await app.button("Choose twists").click();
  for (const name of ["<b>Bonus</b>", "Magnet", "Mines"]) {
    await page.getByRole("checkbox", { name }).check();
  }
  await expectAccessible(page, "a level's twists");
  await app.button("Done").click();
  await expect(rules).toHaveText([/^Mines/, /^Magnet/, /^<b>Bonus<\/b> You begin with 500/]);
  await app.button("Undo").click();
  await page.reload();
  await expect(rules).toHaveText([/^Magnet/, /^<b>Bonus/]);
  expect(await editor.text()).toContain(`=== twist: bonus.ts\n${bonus(500)}\n=== end`);

  await app.button("Share").click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/open=/);
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await app.button("Close").click();
  await app.button("Play").click();
  await expect(page.getByText(/\. You begin with 500 points/)).toBeVisible();
  await expect(app.score).toHaveText("500");

  const friend = new AppPage(await newBrowser(), server);
  await friend.open(new URL(link).hash);
  await expect(cardOf(friend.page)).toContainText("You begin with 500 points.");
  await friend.open("#/levels");
  await friend.page.getByRole("listitem", { name: "Pond" }).getByText("Play").click();
  await expect(friend.button("Play")).toBeEnabled();
  await friend.play();
  await expect(friend.score).toHaveText("500");
  await friend.press("ArrowUp");
  await friend.finish();
  const { setup } = await friend.storedReplay();
  expect(setup.twists).toMatchObject([{ file: "bonus.ts", source: bonus(500) }]);
  expect(setup.levels[0]).toContain("twists: magnet");
  const [{ score, board }] = server.scores();
  expect(score).toBeGreaterThanOrEqual(500);
  expect(board).not.toBeNull();
});

test("a twist that does not load is kept, mended in the Workshop, and outlives its original", async ({
  app,
  page,
}) => {
  await blockSuggestions(page);
  const broken = bonus(7).replace("summary =", "=");
  await openFile(app, "pond.txt", `${POND}=== twist: bonus.ts\n${broken}\n=== end\n`);
  const editor = new Editor(page);
  await expect(editor.problems).toContainText("A twist did not load. bonus.ts:2: SyntaxError");
  expect(await editor.text()).toContain(broken);

  await app.button("Copy to the Workshop").click();
  await page.getByRole("textbox", { name: /code/ }).click();
  await app.press("ControlOrMeta+A");
  await page.keyboard.insertText(bonus(7));
  await page.goBack();
  await expect(editor.problems).toContainText("Not playable yet");
  await app.button("Update the copy").click();
  await expect(cardOf(page)).toContainText("You begin with 7 points.");

  await app.button("Open in the Workshop").click();
  await app.button("Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await app.open("#/editor");
  await expect(app.button("Copy to the Workshop")).toBeVisible();
  await app.button("Play").click();
  await expect(app.score).toHaveText("7");
});

test("the second campaign tells each twist first, and has progress and scores of its own", async ({
  app,
  page,
}) => {
  await app.open("#/play/campaign");
  await page.getByRole("link", { name: "Twists and Turns" }).click();
  await expect(page.getByText("11 twists come in later levels")).toBeVisible();
  await expectAccessible(page, "the second campaign");
  const ranked = new URL(page.url()).hash;
  await app.play();
  await expect(page.getByText("Your head is a magnet")).toBeVisible();
  // Into the horseshoe.
  await app.press("ArrowRight");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp"]) {
    await app.jump(60);
    await app.press(key);
  }
  await app.finish();
  await app.storedReplay();

  await app.open(`${ranked}&seed=1`);
  await expect(app.button("Play")).toBeEnabled();
  await app.play();
  const setup = { mode: "campaign", seed: 1, levels: twistCampaign() };
  await playAlong(app, setup, ({ level }) => level.index === 1);
  await expect(page.getByText("Every second meal leaves a new wall")).toBeVisible();
  await app.resumeClock();

  await app.open(ranked);
  const practice = page.getByLabel("Practise").getByRole("option");
  await expect(practice).toHaveText([/^No/, /Horseshoe/, /Building Site/]);
  await expect(page.getByTitle("Watch this game")).toHaveCount(1);
  await page.getByRole("link", { name: "The first campaign" }).click();
  await expect(page.getByText("No scores yet")).toBeVisible();
  await expect(practice).toHaveCount(0);
});
