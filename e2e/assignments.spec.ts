import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expectAccessible } from "./support/accessibility.ts";
import { expect, test } from "./support/host.ts";
import { CLI } from "./support/server.ts";
import { blockSuggestions, downloaded, Workshop } from "./support/workshop.ts";

/** It goes for the food by distance alone, which passes some games and not others. */
const SHORT_SIGHTED = `import { distance, nextCell, safeMoves, visibleFood } from "snakeyard/bot";
export function move(turn) {
  const [food = turn.you.head] = visibleFood(turn);
  const steps = (way) => distance(nextCell(turn, way), food);
  return safeMoves(turn).sort((a, b) => steps(a) - steps(b))[0] ?? "up";
}`;

const WITH_PYTHON_TWIST = `format: snakeyard-assignment
version: 1
title: Bonus
tasks:
  - title: Score
    options: { maxTurns: 1 }
    twists: [{ file: seven.py, source: "def after_step(game): game.score(0, 7)" }]
    games: 1
    target: { score: 7 }
`;

const run = (...args) => spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8" }).stdout;
const linesOf = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("a teacher's form leads to a student's hand-in, and on to a feedback page", async ({
  page,
  server,
  staticHost,
  newBrowser,
}, info) => {
  await page.goto(`${server.url}#/assignment`);
  await page.getByLabel("Title", { exact: true }).fill("Loops");
  await page
    .getByLabel("Text", { exact: true })
    .fill("Be **careful** <img src=x> ![a](http://127.0.0.1:9/a.png)");
  const goal = page.getByLabel("The goal, in your words");
  await goal.fill("Live");
  await expect(page.getByText("Goal:", { exact: true })).toBeHidden();
  await goal.clear();
  await expect(page.getByText("Goal:", { exact: true })).toBeVisible();
  await expect(goal).toBeFocused();
  await page.getByRole("button", { name: "2. Eat well" }).click();
  await page.getByLabel("Games needed").fill("11");
  await expect(page.getByRole("alert")).toHaveText("Task 2: It needs 11 games, but has only 10.");
  await expect(page.getByRole("button", { name: "Share" })).toBeDisabled();
  await page.getByLabel("Games needed").fill("10");
  await page.getByLabel("Least score").fill("14");
  await page.reload();
  await expect(page.getByRole("row", { name: /Stay alive/ })).toContainText("✓ 10");
  await expectAccessible(page, "the form");
  const file = await downloaded(
    page,
    page.getByRole("button", { name: "Download" }),
    info.outputPath("loops.yaml"),
  );
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByLabel("Link")).toHaveValue(/#\/assignment\?open=/);
  const { hash } = new URL(await page.getByLabel("Link").inputValue());

  const student = await newBrowser();
  await blockSuggestions(student);
  await student.goto(staticHost.url + hash);
  const workshop = new Workshop(student);
  const card = student.getByRole("region", { name: "Task" });
  await expect(card.locator("strong")).toHaveText("careful");
  await expect(card).toContainText("<img src=x>");
  await expect(card.locator("img")).toHaveCount(0);
  await workshop.type(SHORT_SIGHTED);
  await workshop.button("Check").click();
  await workshop.button("Next task").click();
  await expect(workshop.editor).toContainText("visibleFood");
  await workshop.button("Check").click();
  const verdict = await card.getByText(/It met the goal/).innerText();
  await expectAccessible(student, "a task");

  await workshop.button("Hand in").click();
  await student.getByLabel("Your name").fill("Zoë B");
  const total = student.getByRole("dialog").getByText(/^\d+ of 20 points$/);
  const points = parseInt(await total.innerText());
  await expectAccessible(student, "handing in");
  const [download] = await Promise.all([
    student.waitForEvent("download"),
    student.getByRole("dialog").getByRole("button", { name: "Download" }).click(),
  ]);
  const folder = info.outputPath("class");
  mkdirSync(folder);
  const handedIn = join(folder, download.suggestedFilename());
  writeFileSync(handedIn, readFileSync(await download.path()));

  const tested = linesOf(run("bot", "test", handedIn, file, "--json"));
  expect(verdict).toBe(`Not yet. ${tested[1].summary}`);
  const out = info.outputPath("marks");
  expect(linesOf(run("grade", file, folder, "--out", out, "--json"))).toMatchObject([
    { name: "Zoë B", points, tasks: tested.map(({ passed }) => ({ passed })) },
  ]);

  const requests = [];
  const problems = [];
  student.on("request", (request) => requests.push(request.url()));
  student.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  await student.goto(pathToFileURL(join(out, "Zoë B.html")).href);
  await expect(student.getByRole("heading", { level: 1 })).toHaveText(`Zoë B: ${points} of 20`);
  await student
    .getByRole("button", { name: /^Watch game \d+ of task 2/ })
    .first()
    .click();
  await expect(student.getByRole("slider", { name: "Turn" })).not.toHaveValue("0");
  expect([requests.length, problems]).toEqual([1, []]);

  await page.reload();
  await page.route(/python-interpreter/, (route) => route.abort(), { times: 1 });
  await page.locator(".draft-bar input[type=file]").setInputFiles({
    name: "a.yaml",
    mimeType: "text/plain",
    buffer: Buffer.from(WITH_PYTHON_TWIST),
  });
  await expect(page.getByRole("alert")).toContainText("Python could not be fetched.");
  await page.getByRole("button", { name: "Try again" }).click();
  const firstBot = page.getByRole("row", { name: /Score/ }).getByRole("cell").nth(2);
  await expect(firstBot).toHaveText("✓ 1");
});

test("a host gives its assignment to whoever joins, and shows the organiser their progress", async ({
  page,
  host,
  newBrowser,
}, info) => {
  const file = info.outputPath("week.yaml");
  run("assignment", "new", file);
  await host.stop();
  await host.start("--assignment", file);
  await blockSuggestions(page);
  await page.goto(`${host.address}#/event?code=${host.code}`);
  await page.getByLabel("Name").fill("Ada");
  await page.getByRole("button", { name: "Join" }).click();
  await expect(page.getByRole("heading", { name: "1. Stay alive" })).toBeVisible();
  const workshop = new Workshop(page);
  await workshop.type(SHORT_SIGHTED);
  await workshop.button("Check").click();
  await expect(workshop.button("Next task")).toBeVisible();

  const organiser = await newBrowser();
  await organiser.goto(host.organiserUrl);
  await organiser.getByRole("tab", { name: /People/ }).click();
  await expect(organiser.getByRole("row", { name: /Ada/ })).toContainText(
    /1 of 3\s*Next: Eat well/,
  );
});

test("the final of a mode for one shows both bots on the same board, side by side", async ({
  page,
  host,
}) => {
  await host.ask("PATCH", "/organiser/settings", { mode: "portal", options: { maxTurns: 200 } });
  for (const name of ["Ada", "Bo"])
    await host.ask("POST", "/organiser/bots", { name, source: SHORT_SIGHTED });
  await host.ask("POST", "/organiser/final", {});
  await page.goto(`${host.address}#/event/projector`);
  await expect.poll(async () => (await host.ask("GET", "/room")).final.stage).toBe("revealing");
  await host.ask("POST", "/organiser/final/next-game", {});
  const boards = page.getByRole("img", { name: /^The game of/ });
  await expect(boards).toHaveCount(2);
  const [left, right] = await Promise.all(
    (await page.locator(".close-up").all()).map((one) => one.boundingBox()),
  );
  expect([left.y, left.x + left.width <= right.x]).toEqual([right.y, true]);
});
