import { expect, test } from "./support/fixtures.ts";
import { openPractice, remember, STEP_MS, watchViewport } from "./support/practice.ts";
import { Touchscreen } from "./support/touchscreen.ts";

const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };

async function expectOnScreen(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const screen = page.viewportSize();
  expect(Math.min(x, y, screen.width - x - width, screen.height - y - height)).toBeGreaterThan(-1);
}

function overlap(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

test.describe("on a phone", () => {
  test.use({ viewport: UPRIGHT, hasTouch: true, isMobile: true });

  for (const [held, viewport] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
    test(`held ${held}, a drag chains turns, and the pause button and pad work`, async ({
      app,
      page,
    }) => {
      await page.setViewportSize(viewport);
      await openPractice(app, { maxTurns: 6 });
      await app.play();
      const touch = await Touchscreen.on(page);
      await touch.drag([250, 250], [252, 220], [250, 190], [220, 188], [190, 190], [190, 220]);
      await expect(page.getByText("to start"), "before the finger lifts").toBeHidden();
      await app.wait(2.5 * STEP_MS);
      await touch.lift();

      await app.button("Pause").tap();
      await app.button("Show a direction pad").tap();
      await app.wait(1000);
      await app.button("Resume").tap();
      for (const part of [app.board, page.locator(".touch-pad")]) await expectOnScreen(page, part);
      await app.button("Steer right").tap();
      await app.button("Steer up").tap();
      expect(await app.finishedMoves()).toBe("uldruu");
    });
  }

  test("a tap straight after a flick is not lost", async ({ app, page }) => {
    await openPractice(app, {});
    await app.play();
    const touch = await Touchscreen.on(page);
    await touch.flick([200, 600], [200, 500], [200, 400], [200, 300]);
    await app.button("Pause").tap();
    await expect(app.button("Resume")).toBeVisible();
  });

  test("no prompt or hint hides a part of the board, or leaves the screen", async ({
    app,
    page,
  }) => {
    await remember(page, "mode.hunted", { seats: ["person"], options: { maxTurns: 30 } });
    for (const mode of ["classic", "hunted", "campaign"]) {
      await app.open(`#/play/${mode}`);
      await app.play();
      const prompt = page.getByRole("status").filter({ hasText: "to start" });
      for (const viewport of [UPRIGHT, SIDEWAYS, { width: 360, height: 640 }]) {
        await page.setViewportSize(viewport);
        await expect(async () => {
          await app.wait(32);
          expect(overlap(await prompt.boundingBox(), await app.board.boundingBox())).toBe(false);
          await expectOnScreen(page, prompt);
        }, `${mode} at ${viewport.width}`).toPass({ timeout: 20_000 });
      }
    }
  });

  test("held sideways, Play leaves the name alone, and a long name the results", async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width: 667, height: 375 });
    await remember(page, "mode.blockade", { seats: ["person", "person"], options: {} });
    await app.open("#/play/blockade?seed=1");
    await app.name.fill("W".repeat(24));
    expect(overlap(await app.name.boundingBox(), await app.button("Play").boundingBox())).toBe(
      false,
    );
    await app.play();
    await app.press("ArrowUp", "KeyD");
    await app.finish();
    const tables = await page.getByRole("group", { name: "Tables" }).boundingBox();
    for (const line of await page.locator(".result-text > :is(h2, .lead)").all()) {
      expect(overlap(await line.boundingBox(), tables)).toBe(false);
    }
    await expect(page.locator(".result-text")).toContainText("WWWW");
  });

  test("the top bar fits at any width", async ({ app, page }) => {
    await app.open("#/history");
    for (const width of [320, 360, 380, 390, 412]) {
      await page.setViewportSize({ width, height: 844 });
      const last = await page.getByRole("link", { name: "Settings" }).boundingBox();
      expect(last.x + last.width).toBeLessThanOrEqual(width);
    }
  });

  test("no swipe, pinch or double tap scrolls, zooms or refreshes", async ({ app, page }) => {
    await openPractice(app, {});
    await app.play();
    const touch = await Touchscreen.on(page);
    const viewportChanges = await watchViewport(page);
    const cancelled = await page.evaluateHandle(() => {
      const targets = [];
      addEventListener("pointercancel", ({ target }) => targets.push(target.className));
      return targets;
    });
    for (const y of [30, 120, 420, 800]) {
      await touch.swipe([120, y], [120, y + 20], [120, y + 40]);
      await touch.swipe([120, y], [120, y - 15], [120, y - 29]);
      await touch.spread([160, y]);
    }
    for (let tap = 0; tap < 2; tap++) await touch.swipe([200, 420]);
    expect(await cancelled.jsonValue(), "touches that the browser took over").toEqual([]);
    expect(await viewportChanges()).toEqual([]);
  });

  test("a wide board turns to fill it, and directions are the screen's", async ({ app, page }) => {
    await remember(page, "showsPad", true);
    await openPractice(app, { width: 30, height: 20, maxTurns: 5 });
    await app.play();
    const upright = await app.board.boundingBox();
    expect(upright.height / upright.width).toBeCloseTo(1.5, 1);
    expect(upright.width).toBeGreaterThan(0.9 * UPRIGHT.width);

    // The game's right is now up the screen, and its up is to the left.
    const touch = await Touchscreen.on(page);
    await touch.swipe([200, 400], [170, 400]);
    await app.button("Steer down").tap();
    await app.press("ArrowRight");
    await app.wait(2.5 * STEP_MS);

    await page.setViewportSize(SIDEWAYS);
    await expect(async () => {
      await app.wait(16);
      expect(await app.button("Resume").isVisible()).toBe(true);
    }, "turning the phone pauses").toPass();
    await app.button("Resume").tap();
    await expect(async () => {
      const sideways = await app.board.boundingBox();
      expect(sideways.width / sideways.height).toBeCloseTo(1.5, 1);
    }).toPass();
    await touch.swipe([300, 200], [330, 200]);
    expect(await app.finishedMoves()).toBe("uldrr");
  });

  test("a tap makes a step in Campaign, and a swipe is no tap", async ({ app, page }) => {
    await remember(page, "mode.campaign", { seats: ["person"], options: { maxTurns: 100 } });
    await page.setViewportSize(SIDEWAYS);
    await app.open("#/play/campaign");
    await app.play();
    const touch = await Touchscreen.on(page);
    await touch.swipe([400, 200], [430, 200]);
    await expect(page.getByLabel("Turns left")).toHaveText("99");
    await touch.swipe([400, 200], [403, 202]);
    await expect(page.getByLabel("Turns left")).toHaveText("98");
    await app.wait(60);
    await touch.swipe([400, 200], [430, 200]);
    await expect(page.getByLabel("Turns left")).toHaveText("98");
  });
});

test("a mouse drag steers as a swipe does, and selects no text", async ({ app, page }) => {
  await openPractice(app, { maxTurns: 4 });
  await app.play();
  await page.mouse.move(600, 300);
  await page.mouse.move(600, 400);
  await page.mouse.down();
  await page.mouse.move(600, 30, { steps: 3 });
  await page.mouse.move(300, 30, { steps: 3 });
  await page.mouse.up();
  await page.mouse.move(300, 400);
  expect(await page.evaluate(() => getSelection().toString())).toBe("");
  expect(await app.finishedMoves()).toBe("ulll");
});
