import { join } from "node:path";
import { expectAccessible } from "./support/audit.ts";
import { expect, test } from "./support/fixtures.ts";
import { playAlong } from "./support/mirror.ts";

test.describe("axe finds no violation, in any theme", () => {
  test("on the menus", async ({ yard, page }) => {
    for (const hash of ["#/", "#/daily", "#/history", "#/settings", "#/replay", "#/nowhere"]) {
      await yard.open(hash);
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
      await expectAccessible(page, hash);
    }
  });

  test("on a start screen with every kind of field, and an error", async ({ yard, page }) => {
    await yard.open("#/play/classic");
    await yard.button("Add a friend or a bot").click();
    await page.getByLabel("Seat 2", { exact: true }).selectOption("person");
    await yard.setOptions({ Width: 2 });
    await expectAccessible(page, "start");
  });

  test("in a game that waits, and one that is paused", async ({ yard, page }) => {
    await yard.open("#/play/campaign");
    await yard.play();
    await page.clock.resume();
    await expectAccessible(page, "waiting");
    await yard.stopClock();
    await yard.press("ArrowRight", "Escape");
    await page.clock.resume();
    await expectAccessible(page, "paused");
  });

  for (const mode of ["hunted", "brainy"]) {
    test(`on the end screen of ${mode}, and in the history after it`, async ({ yard, page }) => {
      await yard.open(`#/play/${mode}`);
      await yard.play();
      await yard.press("ArrowUp");
      await yard.finish();
      await expectAccessible(page, "end");
      await yard.open("#/history");
      await expect(page.getByRole("table")).toBeVisible();
      await expectAccessible(page, "history");
    });
  }

  test("in the replay viewer and its share dialog", async ({ yard, page }) => {
    await yard.open("#/replay");
    const file = join(import.meta.dirname, "../test/fixtures/replays/blockade.json");
    await page.locator("input[type=file]").setInputFiles(file);
    await yard.button("Pause").click();
    await expectAccessible(page, "viewer");
    await yard.button("Share").click();
    await expectAccessible(page, "share");
  });
});

test("the keyboard alone goes from home through a game, and plays again in two presses", async ({
  yard,
  page,
}) => {
  await yard.open();
  await expect(yard.button("Play Classic")).toBeFocused();
  await yard.press(...Array(6).fill("Tab"));
  await expect(page.getByRole("link", { name: /^Arcade/ })).toBeFocused();
  await expect(page.locator(":focus")).toHaveCSS("outline-style", "solid");
  await yard.press("Enter");
  await expect(yard.button("Play")).toBeFocused();
  await yard.stopClock();
  await yard.press("Enter", "ArrowUp");
  await yard.finish();
  await expect(yard.button("Play again")).toBeFocused();

  await page.goto("about:blank");
  await yard.open();
  await expect(yard.button("Play Arcade")).toBeFocused();
  await expect(page.getByRole("link", { name: /^Arcade Best \d+/ })).toBeVisible();
  await yard.stopClock();
  await yard.press("Enter", "ArrowDown");
  expect(await yard.finishedMoves(2)).toMatch(/^d+$/);
});

test("the score and the end of the game are announced", async ({ yard, page }) => {
  await yard.open("#/play/classic?seed=3");
  await yard.play();
  await playAlong(yard, { mode: "classic", seed: 3 }, ({ snakes }) => snakes[0].score === 1);
  await expect(page.locator("[aria-live=polite]")).toHaveText("1 scored");
  await yard.finish();
  await expect(page.getByRole("alert")).toHaveText(/Game Over.*You hit a wall.*1 scored/);
});

test("the theme follows the system until one is chosen", async ({ yard, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await yard.open("#/settings");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(18, 22, 29)");
  await page.getByLabel("Light").check();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(246, 244, 238)");
});

test("the home screen's bot plays, but holds still where motion is to be reduced", async ({
  yard,
  page,
}) => {
  const changesWithin = async (ms) => {
    const picture = () => page.locator(".live-game canvas").evaluate((one) => one.toDataURL());
    await page.getByRole("img", { name: "A bot playing Classic" }).waitFor();
    await yard.wait(100);
    const before = await picture();
    await yard.wait(ms);
    return before !== (await picture());
  };
  await yard.open();
  expect(await changesWithin(500)).toBe(true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  expect(await changesWithin(500)).toBe(false);
});
