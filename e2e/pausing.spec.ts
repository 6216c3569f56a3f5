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
  test(`${way} pauses, resuming counts down, and neither is time played`, async ({
    yard,
    page,
  }) => {
    await openPractice(yard, { maxTurns: 5 });
    await yard.play();
    await yard.press("ArrowUp");
    await yard.wait(1.5 * STEP_MS);
    await page.evaluate(lookAway);
    await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
    await page.clock.fastForward(60_000);
    await yard.press("ArrowLeft", "Space");

    for (const beat of ["3", "2", "1"]) {
      await expect(page.getByRole("timer")).toHaveText(beat);
      await expect(page.getByLabel("Turns left")).toHaveText("3");
      await yard.wait(beat === "3" ? 650 : 600);
    }
    expect(await yard.finishedMoves()).toBe("uuuuu");
    const { durationMs } = await yard.storedReplay();
    expect(Math.round(durationMs / STEP_MS)).toBe(4);
  });
}

test("a long frame makes one step, and a held key pauses only once", async ({ yard, page }) => {
  await openPractice(yard, { maxTurns: 100 });
  await yard.play();
  await yard.press("ArrowUp");
  await yard.wait(STEP_MS / 2);
  await page.clock.fastForward(5000);
  await yard.wait(32);
  await expect(page.getByLabel("Turns left")).toHaveText("98");

  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
});

test("after a reload the game in progress can be resumed, once", async ({ yard, page }) => {
  await openPractice(yard, { maxTurns: 5 });
  await yard.play();
  await yard.press("ArrowUp", "ArrowLeft");
  await yard.wait(2.5 * STEP_MS);
  await page.reload();
  await yard.play("Resume");
  await expect(page.getByRole("timer")).toHaveText("3");
  await yard.press("ArrowDown");
  expect(await yard.finishedMoves()).toBe("ulldd");

  await page.reload();
  await expect(yard.button("Play")).toBeVisible();
  await expect(yard.button("Resume")).toBeHidden();
});

test("a reload does not undo a death while bots play on", async ({ yard, page }) => {
  await openPractice(yard, { edges: "solid", tickMs: 50 }, ["person", "careful"]);
  await yard.play();
  await yard.press("ArrowDown");
  await page.evaluate(WAYS_TO_LOOK_AWAY["lost focus"]);
  await yard.button("Resume").click();
  await yard.wait(COUNTDOWN_MS + 1000);
  await expect(page.getByText("Skip to the result")).toBeVisible();

  await page.reload();
  await expect(yard.button("Play")).toBeVisible();
  await expect(yard.button("Resume")).toBeHidden();
});
