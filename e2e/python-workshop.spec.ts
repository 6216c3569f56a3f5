import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expectAccessible } from "./support/accessibility.ts";
import { expect, test } from "./support/fixtures.ts";
import { CLI } from "./support/server.ts";
import { downloaded, Workshop } from "./support/workshop.ts";

const RECKLESS = `from snakeyard import mark
def move(turn):
    print("<b>at</b>", turn.you.head.y)
    mark(turn.you.head, "me")
    return "up"`;

const WARY = `from snakeyard import safe_moves
def move(turn):
    return (safe_moves(turn) or ["up"])[0]`;

const botsIn = (page) => page.getByLabel("Bot", { exact: true }).getByRole("option");

async function openInPython(page, address, options) {
  const workshop = await Workshop.open(page, address, options);
  await workshop.choosePython();
  return workshop;
}

test("a Python bot is run, stepped, tested, compared and repeated in a terminal", async ({
  page,
  server,
}, testInfo) => {
  const workshop = await openInPython(page, server.url);
  await expect(botsIn(page)).toHaveText(["My bot"]);
  await workshop.run("def move(turn):\n\n    return turn.yuo", "My bot.py:3");
  await expect(workshop.editor.locator(".cm-faultLine")).toHaveText("return turn.yuo");

  await workshop.run(RECKLESS, "Scored 0 in 8 turns. Hit a wall.");
  await workshop.goToTurn(7);
  await expect(workshop.panel).toContainText("<b>at</b> 14");
  await expect(workshop.panel).toContainText(/\(\d+, 14\) me/);
  await workshop.panel.getByText("Everything that it was told").click();
  await expect(workshop.panel).toContainText("turns_left: 23");
  await expect(workshop.panel).toContainText("health=None");
  await expectAccessible(page, "a Python bot");

  await workshop.button("Repeat it in a terminal").click();
  const command = await page.getByLabel("Command").inputValue();
  const file = await downloaded(
    page,
    workshop.button("My bot.py"),
    testInfo.outputPath("My bot.py"),
  );
  expect(readFileSync(file, "utf8").trimEnd()).toBe(RECKLESS);
  const args = command
    .match(/"[^"]+"|\S+/g)
    .slice(1)
    .map((word) => word.replaceAll('"', ""));
  const json = execFileSync(process.execPath, [CLI, ...args, "--json"], {
    cwd: testInfo.outputPath(),
  });
  expect(JSON.parse(json).turns).toBe(8);
  await page.keyboard.press("Escape");

  await workshop.button("Keep this turn as a test").click();
  await workshop.panel.getByLabel("left").check();
  await expect(workshop.panel).toContainText("Fails. It answers up.");
  await workshop.type(WARY);
  await expect(workshop.panel).toContainText("Passes. It answers left.");

  await workshop.tab("Is it better?");
  await workshop.button("Compare").click();
  await expect(workshop.panel).toContainText("My bot v4 is stronger than My bot v3", {
    timeout: 90_000,
  });

  await page.reload();
  await workshop.button("New bot").click();
  await expect(workshop.editor).toContainText("shortest_path");
});

test("the editor indents, completes, explains and points out mistakes", async ({
  page,
  server,
}) => {
  const workshop = await openInPython(page, server.url, { suggestions: true });
  await expect(page.getByText("Suggestions are on", { exact: true })).toBeVisible();
  const suggestion = (name) => page.getByRole("option", { name, selected: true });
  await workshop.editor.click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("def move(turn):\nfor way in safe_m");
  await expect(page.getByText("The moves that hit no wall")).toBeVisible();
  await expectAccessible(page, "completion");
  await suggestion("safe_moves").click();
  await page.keyboard.type("(turn):\nlast = turn.you.heading");
  await expect(suggestion("heading")).toBeVisible();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("return nothing");
  expect(await workshop.editor.locator(".cm-line").allTextContents()).toEqual([
    "from snakeyard import safe_moves",
    "",
    "def move(turn):",
    "    for way in safe_moves(turn):",
    "        last = turn.you.heading",
    "    return nothing",
  ]);

  const mistake = page.locator(".cm-lintRange");
  await expect(mistake).toHaveText("nothing");
  await workshop.editor.getByText("safe_moves", { exact: true }).last().hover();
  await expect(page.getByText("The moves that hit no wall")).toBeVisible();
  await mistake.hover();
  await expect(page.getByText("nothing is not defined.")).toBeVisible();
});

test("a lesson is passed in Python, and each language keeps its own work on it", async ({
  page,
  server,
}) => {
  const workshop = await openInPython(page, server.url);
  await workshop.button("Lessons").click();
  await page.getByRole("dialog").getByRole("button").first().click();
  await workshop.button("Check").click();
  await expect(page.getByText("Not yet.")).toBeVisible();
  await workshop.type(WARY);

  await workshop.language("TypeScript").check();
  await expect(workshop.editor).toContainText("export function move");
  await workshop.language("Python").check();
  await expect(workshop.editor).toContainText('or ["up"]');
  await workshop.button("Check").click();
  await workshop.button("Next lesson").click();
  await expect(page.getByRole("heading", { name: /^2\. / })).toBeVisible();
  await expect(workshop.editor).toContainText("def move");
});

test("changing language, and pasting the other one, keep the work in a bot", async ({
  page,
  server,
}) => {
  const workshop = await Workshop.open(page, server.url);
  const mine = 'export const move = () => "left";';
  await workshop.type(mine);
  await workshop.language("Python").click();
  await workshop.button("Cancel").click();
  await expect(workshop.language("TypeScript")).toBeChecked();

  await workshop.type(RECKLESS);
  await workshop.button("Move the code to a Python bot").click();
  await expect(workshop.summary).toContainText("Scored 0 in 8 turns.");
  await expect(botsIn(page)).toHaveText(["My bot.ts", "My bot (Python).py"]);
  await page.getByLabel("Bot", { exact: true }).selectOption("My bot.ts");
  await expect(workshop.editor).toHaveText(mine);
});

test("an uploaded Python bot is faced at the keyboard, and takes a seat from a start screen", async ({
  page,
  server,
}) => {
  const workshop = await Workshop.open(page, server.url);
  const buffer = Buffer.from(RECKLESS.replaceAll("\n", "\r\n"));
  await page.getByLabel("Upload").setInputFiles({ name: "Zoë.py", mimeType: "text/plain", buffer });
  await expect(workshop.summary).toContainText("Scored 0 in 8 turns.");
  await page.getByLabel("Mode").selectOption("blockade");
  await page.getByRole("button", { name: "Opponents: Careful" }).click();
  await page.getByLabel("Seat 2", { exact: true }).selectOption("person");
  await workshop.button("Done").click();
  await workshop.button("Run").click();
  await page.getByText("to start").waitFor();
  await page.keyboard.press("ArrowUp");
  await workshop.button("Back").click();
  await workshop.goToTurn(3);
  await expect(workshop.panel).toContainText("<b>at</b> 9");

  await page.goto(`${server.url}#/play/classic?seed=1`);
  await page.reload();
  await page.getByLabel("Seat 1", { exact: true }).selectOption("Zoë (yours)");
  await page.getByRole("button", { name: "Play" }).click();
  await expect.poll(() => server.replays().map(({ moves }) => moves)).toContainEqual(["uuuuuuuu"]);
});
