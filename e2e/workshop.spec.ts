import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expectAccessible } from "./support/accessibility.ts";
import { expect, test } from "./support/fixtures.ts";
import { openPractice } from "./support/practice.ts";
import { CLI } from "./support/server.ts";
import { downloaded, Workshop } from "./support/workshop.ts";

const RECKLESS = `import { mark } from "snakeyard/bot";
export function move({ you }) {
  console.log("<b>at</b>", you.head.y);
  mark(you.head, "me");
  return "up";
}`;

const WARY = `import { safeMoves } from "snakeyard/bot";
export const move = (turn) => safeMoves(turn)[0] ?? "up";`;

test("a bot is typed, run and stepped, a turn is kept as a test, and a reload finds it all", async ({
  page,
  server,
}, testInfo) => {
  const workshop = await Workshop.open(page, server.url);
  await workshop.run(RECKLESS, "Scored 0 in 8 turns. Hit a wall.");

  await workshop.tab("Mishaps");
  await page.getByRole("button", { name: "Turn 7 Death Hit a wall." }).click();
  await expect(workshop.panel).toContainText(/wall ahead.*Answeredup.*Budget[\d.]+ of 100/);
  await expect(workshop.panel).toContainText("<b>at</b> 14");
  await expect(workshop.panel).toContainText("(4, 14) me");
  await workshop.button("Step back").click();
  await expect(workshop.panel).toContainText("<b>at</b> 13");
  await workshop.goToTurn(7);
  await expectAccessible(page, "a turn");

  await workshop.button("Keep this turn as a test").click();
  await page.getByLabel("left", { exact: true }).check();
  await page.getByLabel("right", { exact: true }).check();
  await expect(workshop.panel).toContainText("Fails. It answers up.");
  await workshop.type(WARY);
  await expect(workshop.panel).toContainText("Passes. It answers left.");
  await expectAccessible(page, "tests");

  await page.reload();
  await expect(workshop.editor).toContainText("safeMoves(turn)[0]");
  await workshop.tab("Tests");
  await expect(workshop.panel).toContainText("Classic, seed 1, turn 7");
  await expect(workshop.panel).toContainText("Passes.");

  const tests = await downloaded(
    page,
    workshop.button("Export the tests"),
    testInfo.outputPath("tests.json"),
  );
  const bot = await downloaded(page, workshop.button("Download"), testInfo.outputPath("bot.ts"));
  expect(readFileSync(bot, "utf8")).toBe(WARY);
  expect(
    execFileSync(process.execPath, [CLI, "bot", "test", bot, tests], { encoding: "utf8" }),
  ).toMatch(/turn 7/);

  await workshop.tab("Versions");
  await workshop.button("Restore v2").click();
  await expect(workshop.editor).toContainText("console.log");
  await expect(page.getByRole("tab", { name: "Tests 1 failing" })).toBeVisible();
});

test("a double click counts once, except on a button that is for pressing again", async ({
  page,
  server,
}) => {
  const workshop = await Workshop.open(page, server.url);
  for (const turn of [3, 5]) {
    await workshop.tab("This turn");
    await workshop.goToTurn(turn);
    await workshop.button("Keep this turn as a test").click();
  }
  // The second test's button moves under the pointer.
  await workshop.button("Remove this test").first().dblclick({ delay: 100 });
  await expect(workshop.button("Remove this test")).toHaveCount(1);

  await workshop.button("Step back").dblclick();
  await expect(page.getByRole("slider", { name: "Turn" })).toHaveValue("3");

  await workshop.button("Duplicate").dblclick();
  await workshop.button("Duplicate").click();
  const bots = page.getByRole("combobox", { name: "Bot", exact: true }).getByRole("option");
  await expect(bots).toHaveText(["My bot", "My bot 2", "My bot 3"]);
});

test("mistakes are shown with their line, and an endless loop stops nothing else", async ({
  page,
  server,
}) => {
  const workshop = await Workshop.open(page, server.url, { suggestions: true });
  await workshop.editor.click();
  await expect(page.getByText("Suggestions are on", { exact: true })).toBeVisible();
  await workshop.run("export function move() {\n  return (;\n}", "My bot.ts:2");
  await workshop.run("export function move() {\n\n  return null.x;\n}", "My bot.ts:3");
  await workshop.summary.getByRole("button", { name: "Go to line 3" }).click();
  await expect(workshop.editor).toBeFocused();
  await workshop.run("export function move() { for (;;); }", /budget/);
  await workshop.run(RECKLESS, "Scored 0 in 8 turns.");
});

test("“Is it better?” compares the bot with its version before", async ({ page, server }) => {
  const workshop = await Workshop.open(page, server.url);
  await page.getByLabel("Mode").selectOption("blockade");
  await workshop.run(RECKLESS, "Lost");
  await workshop.type(WARY);
  await workshop.tab("Is it better?");
  await workshop.button("Compare").click();
  await expect(workshop.panel).toContainText("My bot v3 is stronger than My bot v2", {
    timeout: 90_000,
  });
});

test("two tabs follow each other, and neither's text is lost", async ({
  page,
  context,
  server,
}) => {
  const first = await Workshop.open(page, server.url);
  const second = await Workshop.open(await context.newPage(), server.url);
  await first.type("// from the first");
  await expect(second.editor).toHaveText("// from the first");
  await second.type("// from the second");
  await expect(first.editor).toHaveText("// from the second");

  await first.tab("Versions");
  await first.button("Restore v2").click();
  await expect(first.editor).toHaveText("// from the first");
  await first.button("Restore v3").click();
  await expect(first.editor).toHaveText("// from the second");
});

test("an uploaded bot takes a seat from a start screen, and travels in a data export", async ({
  page,
  server,
  newBrowser,
}, testInfo) => {
  const workshop = await Workshop.open(page, server.url);
  const asWindowsSavesIt = Buffer.from(`\uFEFF${RECKLESS.replaceAll("\n", "\r\n")}`, "utf16le");
  await page
    .getByLabel("Upload")
    .setInputFiles({ name: "Zoë.js", mimeType: "text/plain", buffer: asWindowsSavesIt });
  await expect(workshop.summary).toContainText("Scored 0 in 8 turns.");

  await page.goto(`${server.url}#/settings`);
  const data = await downloaded(page, workshop.button("Export"), testInfo.outputPath("data.json"));
  const other = await newBrowser();
  await other.goto(`${server.url}#/settings`);
  await other.getByLabel("Import").setInputFiles(data);
  await expect(other.getByText("Added 0 games and 2 bots.")).toBeVisible();

  await other.goto(`${server.url}#/play/classic?seed=1`);
  await other.reload();
  await other.getByLabel("Seat 1", { exact: true }).selectOption("Zoë (yours)");
  await other.getByRole("button", { name: "Play" }).click();
  await expect
    .poll(() => server.replays())
    .toMatchObject([{ players: [{ name: "Zoë", kind: "bot" }], moves: ["uuuuuuuu"] }]);
  await other.close();
});

test("a seat whose bot was deleted asks for another", async ({ app, page }) => {
  await openPractice(app, {}, ["person", "own:deleted"]);
  const seat = page.getByLabel("Seat 2", { exact: true });
  await expect(seat.locator(":checked")).toHaveText("Choose…");
  await expect(page.getByText("The bot in seat 2 is gone.")).toBeVisible();
  await seat.selectOption("careful");
  await expect(seat).not.toContainText("Choose…");
});

test("one can play against one's bot, and then look into that game", async ({ page, server }) => {
  const workshop = await Workshop.open(page, server.url);
  await workshop.type(`${RECKLESS}\nexport const color = "#c0ffee";`);
  await page.getByLabel("Mode").selectOption("blockade");
  await page.getByRole("button", { name: "Opponents: Careful" }).click();
  await page.getByLabel("Seat 2", { exact: true }).selectOption("person");
  await expectAccessible(page, "opponents");
  await workshop.button("Done").click();
  await workshop.button("Run").click();
  await page.getByText("to start").waitFor();
  await expect(page.locator("ellipse[fill='#c0ffee']")).toHaveCount(1);
  await page.keyboard.press("ArrowUp");
  await workshop.button("Back").click();

  await expect(workshop.summary).toContainText("Won, with 7 in 7 turns.");
  await workshop.goToTurn(3);
  await expect(workshop.panel).toContainText("<b>at</b> 9");
});

test("a lesson fails as it starts, and passes once it is solved", async ({ page, server }) => {
  const workshop = await Workshop.open(page, server.url);
  await workshop.button("Lessons").click();
  await page.getByRole("dialog").getByRole("button").first().click();
  await workshop.button("Check").click();
  await expect(page.getByText("Not yet.")).toBeVisible();
  await expectAccessible(page, "a lesson");

  await workshop.type(WARY);
  await expect(page.getByText("Not yet."), "a verdict on older code").toBeHidden();
  await workshop.button("Check").click();
  await workshop.button("Next lesson").waitFor();
  for (const [width, height] of [
    [1280, 800],
    [1366, 650],
  ]) {
    await page.setViewportSize({ width, height });
    const tabs = await Promise.all(
      (await page.getByRole("tab").all()).map((tab) => tab.boundingBox()),
    );
    expect(new Set(tabs.map(({ y }) => y)).size, "rows of tabs").toBe(1);
    for (const name of [
      "Go back to the starting code",
      "Keep this turn as a test",
      "Next lesson",
    ]) {
      await expect(workshop.button(name)).toBeInViewport({ ratio: 1 });
    }
  }
  await workshop.button("Next lesson").click();
  await expect(page.getByRole("heading", { name: /^2\. / })).toBeVisible();
  await workshop.button("Lessons").click();
  await expect(page.getByRole("button", { name: /^1 .* Passed$/ })).toBeVisible();
});
