import { expect, test } from "./support/fixtures.ts";
import { playAlong } from "./support/play-along.ts";

const TITLES = [
  "Classic",
  "Portal",
  "Campaign",
  "Arcade",
  "Blockade",
  "Hunted",
  "Brainy",
  "Battlesnake",
];

test("in Party a lone person crashes, comes back, and plays on to the end of the time", async ({
  app,
  page,
}) => {
  await app.open("#/play/party?seed=1");
  await app.setOptions({ Seconds: 8, Protection: 0 });
  await app.play();
  await expect(async () => {
    await app.press("ArrowUp");
    await app.jump(200);
    await expect(page.getByText("Back in a moment")).toBeVisible({ timeout: 1 });
  }).toPass({ intervals: [0] });
  await app.finish();
  await expect(page.getByText("Time is up.")).toBeVisible();
  const { moves, players } = await app.storedReplay();
  expect(moves[0]).toMatch(/^u+-{12}[udlr]/);
  expect(players[0].durationMs).toBeUndefined();
});

for (const title of TITLES) {
  test(`${title} is played from the home screen to its end screen, and saved`, async ({
    app,
    page,
  }) => {
    await app.open();
    await page.getByRole("heading", { name: title, exact: true }).click();
    await expect(page.getByRole("heading", { name: "Rules" })).toBeVisible();
    await expect(page.getByRole("heading", { name: "Controls" })).toBeVisible();
    await expect(page.getByRole("heading", { name: "Leaderboard" })).toBeVisible();
    await expect(app.name).toHaveValue("Noodle");
    await app.name.fill("Ada");
    // A lone head in Portal and a snake that wraps in Campaign would go straight on for ever.
    if (["Portal", "Campaign"].includes(title)) await app.setOptions({ "Turn limit": 30 });
    await app.play();
    await app.press("ArrowUp");
    await app.finish();

    const replay = await app.storedReplay();
    expect(replay.setup.mode).toBe(title.toLowerCase());
    expect(replay.players[0]).toMatchObject({ name: "Ada", kind: "human" });
    expect(replay.moves[0]).toMatch(/^u/);
    await expect(page.getByRole("heading", { name: "Game Over" })).toBeVisible();
    await expect(page.getByRole("row", { name: /Ada This game/ })).toBeVisible();
    await expect(app.score).toHaveText(String(replay.players[0].score));
    await expect(page.locator("th", { hasText: "Lost" })).toHaveCount(title === "Brainy" ? 1 : 0);

    await app.play("Play again");
    await expect(app.highScore).toHaveText(String(replay.players[0].score));
    await expect(page.getByText("to start")).toBeVisible();
  });
}

for (const mode of ["classic", "portal", "arcade", "hunted"]) {
  test(`in ${mode}, keys that lead to food score what the rules say`, async ({ app }) => {
    await app.open(`#/play/${mode}?seed=3`);
    await app.play();
    const isFed = ({ snakes }) => snakes[0].body.length >= (mode === "portal" ? 4 : 6);
    const game = await playAlong(app, { mode, seed: 3 }, isFed);
    expect(game.over).toBe(false);
    await expect(app.score).toHaveText(String(game.position().snakes[0].score));
  });
}

test("Campaign shows the goal, and waits for a key at the next level", async ({ app, page }) => {
  await app.open("#/play/campaign?seed=3");
  await app.play();
  await expect(page.getByText(/^Level 1 of \d+$/)).toBeVisible();
  await expect(page.getByText(/^0 \/ \d+$/)).toBeVisible();
  await playAlong(app, { mode: "campaign", seed: 3 }, ({ level }) => level.index === 1);

  await expect(page.getByText(/^Level 2 of \d+$/)).toBeVisible();
  await app.wait(3000);
  await expect(page.getByText("Press a key to go on")).toBeVisible();
  await app.press("x");
  await expect(page.getByText("Press a key to go on")).toBeHidden();
});

test("in Campaign each fresh press makes a step, up to 20 a second", async ({ app, page }) => {
  await app.open("#/play/campaign");
  await app.setOptions({ "Turn limit": 100 });
  await app.play();
  const turnsLeft = page.getByLabel("Turns left");
  await app.press("ArrowRight");
  await app.wait(60);
  await app.press("x", "y", "z");
  await expect(turnsLeft).toHaveText("98");

  await app.wait(60);
  await page.keyboard.down("x");
  await app.wait(60);
  await page.keyboard.down("x");
  await expect(turnsLeft).toHaveText("97");
});

test("Portal has the high score at the top left and the score at the top right", async ({
  app,
}) => {
  await app.open("#/play/portal");
  await app.play();
  const [high, score, board] = await boxesOf(app.highScore, app.score, app.board);
  expect(high.x + high.width).toBeLessThan(board.x + board.width / 2);
  expect(score.x).toBeGreaterThan(board.x + board.width / 2);
  expect(Math.max(high.y + high.height, score.y + score.height)).toBeLessThanOrEqual(board.y);
});

test("Hunted warns of reversing, and ends in a banner under the ladder", async ({ app, page }) => {
  await app.open("#/play/hunted");
  await expect(page.getByText("Turning straight back is fatal.")).toBeVisible();
  await app.play();
  await app.press("ArrowRight", "ArrowLeft");
  expect(await app.finishedMoves()).toBe("rl");

  await expect(page.getByText("You ran into your own body.", { exact: true })).toBeVisible();
  const [score, gameOver, ladder, board] = await boxesOf(
    app.score,
    page.getByRole("heading", { name: "Game Over" }),
    page.getByRole("table", { name: "Leaderboard" }),
    app.board,
  );
  expect(Math.min(score.y, gameOver.y)).toBeGreaterThanOrEqual(board.y + board.height);
  expect(ladder.y + ladder.height).toBeLessThan(gameOver.y);
});

test("Brainy can be left to bots, and shows turns, ranking and results", async ({ app, page }) => {
  await app.open("#/play/brainy?seed=1");
  await page.getByLabel("Seat 1", { exact: true }).selectOption("careful");
  await page.getByLabel("300", { exact: true }).check();
  await app.play();
  // The first step waits for the bots to be fetched.
  while ((await page.getByLabel("Turns left").textContent()) === "300") await app.wait(16);
  await app.wait(1030);
  await expect(page.getByLabel("Turns left")).toHaveText("289");
  await expect(page.getByRole("list", { name: "Ranking" }).getByRole("listitem")).toHaveCount(4);
  await app.button("Show each snake's view").click();
  await expect(app.button("Show each snake's view")).toHaveAttribute("aria-pressed", "false");
  await app.finish();

  const { players } = await app.storedReplay();
  const cells = page.getByRole("row", { name: /^Careful 2/ }).getByRole("cell");
  const [gained, lost, turns, points] = (await cells.allTextContents()).slice(1).map(Number);
  expect([10 + gained - lost, points, turns]).toEqual([players[1].score, players[1].score, 300]);
  expect(app.server.scores().map(({ board }) => board)).toEqual([null, null, null, null]);
});

test("two people get a countdown and a set of keys each", async ({ app, page }) => {
  await app.open("#/play/blockade");
  await page.getByLabel("Seat 2", { exact: true }).selectOption("person");
  await page.getByLabel("Who is in seat 2").fill("Bo");
  await app.play();
  await expect(page.getByRole("timer")).toHaveText("3");
  await app.press("ArrowUp", "KeyW");
  await app.finish();

  const { moves } = await app.storedReplay();
  expect(moves).toEqual(["uuuuuuu", "uuuuuuu"]);
  await expect(page.getByRole("heading", { name: "Noodle wins!" })).toBeVisible();
  await expect(page.getByRole("row", { name: /Bo Hit a wall/ })).toBeVisible();
});

function boxesOf(...locators) {
  return Promise.all(locators.map((locator) => locator.boundingBox()));
}
