import { join } from "node:path";
import { expectAccessible } from "./support/accessibility.ts";
import { expect, test } from "./support/fixtures.ts";
import { playAlong } from "./support/play-along.ts";
import { COIN, linkWith, playTwisted, tile } from "./support/twists.ts";

test.describe("axe finds no violation, in any theme", () => {
  test("on the menus", async ({ app, page }) => {
    const pages = ["", "daily", "history", "settings", "replay", "teachers", "nowhere"];
    for (const hash of pages.map((name) => `#/${name}`)) {
      await app.open(hash);
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
      await expectAccessible(page, hash);
    }
  });

  test("on a start screen with every kind of field, and an error", async ({ app, page }) => {
    await app.open("#/play/classic");
    await app.button("Add a friend or a bot").click();
    await page.getByLabel("Seat 2", { exact: true }).selectOption("person");
    await app.setOptions({ Width: 2 });
    await expectAccessible(page, "start");
  });

  test("in a game that waits, and one that is paused", async ({ app, page }) => {
    await app.open("#/play/campaign");
    await app.play();
    await app.resumeClock();
    await expectAccessible(page, "waiting");
    await app.stopClock();
    await app.press("ArrowRight", "Escape");
    await app.resumeClock();
    await expectAccessible(page, "paused");
  });

  for (const mode of ["hunted", "brainy"]) {
    test(`on the end screen of ${mode}, and in the history after it`, async ({ app, page }) => {
      await app.open(`#/play/${mode}`);
      await app.play();
      await app.press("ArrowUp");
      await app.finish();
      await expectAccessible(page, "end");
      await app.open("#/history");
      await expect(page.getByRole("table")).toBeVisible();
      await expectAccessible(page, "history");
    });
  }

  test("on the twists' tiles, their link, and a game with one", async ({ app, page }) => {
    await app.open(linkWith(COIN));
    await tile(page, "Mines").check();
    await expectAccessible(page, "tiles");
    await app.button("Share").click();
    await expectAccessible(page, "link");
    await app.press("Escape");
    await playTwisted(app);
    await app.resumeClock();
    await expectAccessible(page, "message");
    await app.stopClock();
    await app.press("ArrowRight");
    await app.finish();
    await expectAccessible(page, "end");
    await app.open("#/play/classic?twists=none");
    await expect(page.getByText("That can't be played")).toBeVisible();
    await expectAccessible(page, "bad link");
  });

  test("in the replay viewer and its share dialog", async ({ app, page }) => {
    await app.open("#/replay");
    const file = join(import.meta.dirname, "../test/fixtures/replays/blockade.json");
    await page.locator("input[type=file]").setInputFiles(file);
    await app.button("Pause").click();
    await expectAccessible(page, "viewer");
    await app.button("Share").click();
    await expectAccessible(page, "share");
  });
});

test("the keyboard alone goes from home through a game, and plays again in two presses", async ({
  app,
  page,
}) => {
  await app.open();
  await expect(app.button("Play Classic")).toBeFocused();
  await app.press(...Array(9).fill("Tab"));
  await expect(page.getByRole("link", { name: /^Arcade/ })).toBeFocused();
  await expect(page.locator(":focus")).toHaveCSS("outline-style", "solid");
  await app.press("Enter");
  await expect(app.button("Play")).toBeFocused();
  await app.stopClock();
  await app.press("Enter", "ArrowUp");
  await app.finish();
  await expect(app.button("Play again")).toBeFocused();

  await page.goto("about:blank");
  await app.open();
  await expect(app.button("Play Arcade")).toBeFocused();
  await expect(page.getByRole("link", { name: /^Arcade Best \d+/ })).toBeVisible();
  await app.stopClock();
  await app.press("Enter", "ArrowDown");
  expect(await app.finishedMoves(2)).toMatch(/^d+$/);
});

test("the score and the end of the game are announced", async ({ app, page }) => {
  await app.open("#/play/classic?seed=3");
  await app.play();
  await playAlong(app, { mode: "classic", seed: 3 }, ({ snakes }) => snakes[0].score === 1);
  await app.wait(50);
  await expect(page.locator("[aria-live=polite]")).toHaveText("1 scored");
  await app.finish();
  await expect(page.getByRole("alert")).toHaveText(/Game Over.*You hit a wall.*1 scored/);
});

test("the theme follows the system until one is chosen", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open("#/settings");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(18, 22, 29)");
  await page.getByLabel("Light").check();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(246, 244, 238)");
});

test("the home screen's bot plays, but holds still where motion is to be reduced", async ({
  app,
  page,
}) => {
  const changesWithin = async (ms) => {
    const canvas = page.getByRole("img", { name: "A bot playing Classic" }).locator("canvas");
    const picture = () => canvas.evaluate((one) => one.toDataURL());
    await expect(canvas).not.toHaveAttribute("width", "0");
    const before = await picture();
    await app.wait(ms);
    return before !== (await picture());
  };
  await app.open();
  expect(await changesWithin(500)).toBe(true);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  expect(await changesWithin(500)).toBe(false);
});
