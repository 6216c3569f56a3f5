import { expect, test } from "./support/fixtures.ts";
import { openPractice, STEP_MS } from "./support/practice.ts";

const COUNTDOWN_MS = 1800;

// A browser under test counts as visible and focused whatever happens, so the page is only told.
const WAYS_TO_LOOK_AWAY = {
  "a hidden tab": () => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    delete document.hidden;
  },
  "lost focus": () => dispatchEvent(new Event("blur")),
};

for (const [way, lookAway] of Object.entries(WAYS_TO_LOOK_AWAY)) {
  test(`${way} pauses, resuming counts down, and neither is time played`, async ({ app, page }) => {
    await openPractice(app, { maxTurns: 5 });
    await app.play();
    await app.press("ArrowUp");
    await app.wait(1.5 * STEP_MS);
    await page.evaluate(lookAway);
    await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
    await page.clock.fastForward(60_000);
    await app.press("ArrowLeft", "Space");

    for (const beat of ["3", "2", "1"]) {
      await expect(page.getByRole("timer")).toHaveText(beat);
      await expect(page.getByLabel("Turns left")).toHaveText("3");
      await app.wait(beat === "3" ? 650 : 600);
    }
    await app.wait(3 * STEP_MS);
    expect(await app.finishedMoves()).toBe("uuuuu");
    const { durationMs } = await app.storedReplay();
    expect(Math.round(durationMs / STEP_MS)).toBe(4);
  });
}

test("a long frame makes one step, and a held key pauses only once", async ({ app, page }) => {
  await openPractice(app, { maxTurns: 100 });
  await app.play();
  await app.press("ArrowUp");
  await app.wait(STEP_MS / 2);
  await page.clock.fastForward(5000);
  await app.wait(32);
  await expect(page.getByLabel("Turns left")).toHaveText("98");

  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
});

test("after a reload the game in progress can be resumed, once", async ({ app, page }) => {
  await openPractice(app, { maxTurns: 5 });
  await app.play();
  await app.press("ArrowUp", "ArrowLeft");
  await app.wait(2.5 * STEP_MS);
  await page.reload();
  await app.play("Resume");
  await expect(page.getByRole("timer")).toHaveText("3");
  await app.press("ArrowDown");
  expect(await app.finishedMoves()).toBe("ulldd");

  await page.reload();
  await expect(app.button("Play")).toBeVisible();
  await expect(app.button("Resume")).toBeHidden();
});

test("a game that was left says whose it is, once the name has changed", async ({ app, page }) => {
  await openPractice(app, { maxTurns: 5 });
  await app.name.fill("Leo");
  await app.play();
  await app.press("ArrowUp");
  await app.wait(1.5 * STEP_MS);
  await page.reload();
  await app.resumeClock();
  const note = page.getByText("The unfinished game belongs to Leo.");
  await app.name.fill("Mia");
  await expect(note).toBeVisible();
  await app.name.fill("Leo");
  await expect(note).toBeHidden();

  await app.name.fill("Mia");
  await app.open("#/");
  await expect(app.button("Resume Classic for Leo")).toBeVisible();
  await page.goBack();
  await page.getByText("Fast", { exact: true }).click();
  await expect(page.getByRole("region", { name: "Unfinished games" })).toContainText("for Leo");
});

test("a reload does not undo a death while bots play on", async ({ app, page }) => {
  await openPractice(app, { edges: "solid", tickMs: 50 }, ["person", "careful"]);
  await app.play();
  await app.press("ArrowDown");
  await page.evaluate(WAYS_TO_LOOK_AWAY["lost focus"]);
  await app.button("Resume").click();
  await app.wait(COUNTDOWN_MS + 1000);
  await expect(page.getByText("Skip to the result")).toBeVisible();

  await page.reload();
  await expect(app.button("Play")).toBeVisible();
  await expect(app.button("Resume")).toBeHidden();
});
