import { Fingers } from "./support/fingers.ts";
import { expect, test } from "./support/fixtures.ts";
import { openPractice, remember, STEP_MS, watchViewport } from "./support/practice.ts";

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
      yard,
      page,
    }) => {
      await page.setViewportSize(viewport);
      await openPractice(yard, { maxTurns: 6 });
      await yard.play();
      const fingers = await Fingers.on(page);
      await fingers.drag([250, 250], [252, 220], [250, 190], [220, 188], [190, 190], [190, 220]);
      await expect(page.getByText("to start"), "before the finger lifts").toBeHidden();
      await yard.wait(2.5 * STEP_MS);
      await fingers.lift();

      await yard.button("Pause").tap();
      await yard.button("Show a direction pad").tap();
      await yard.wait(1000);
      await yard.button("Resume").tap();
      for (const part of [yard.board, page.locator(".touch-pad")]) await expectOnScreen(page, part);
      await yard.button("Steer right").tap();
      await yard.button("Steer up").tap();
      expect(await yard.finishedMoves()).toBe("uldruu");
    });
  }

  test("a tap straight after a flick is not lost", async ({ yard, page }) => {
    await openPractice(yard, {});
    await yard.play();
    const fingers = await Fingers.on(page);
    await fingers.flick([200, 600], [200, 500], [200, 400], [200, 300]);
    await yard.button("Pause").tap();
    await expect(yard.button("Resume")).toBeVisible();
  });

  test("no prompt or hint hides a part of the board, or leaves the screen", async ({
    yard,
    page,
  }) => {
    await remember(page, "mode.hunted", { seats: ["person"], options: { maxTurns: 30 } });
    for (const mode of ["classic", "hunted", "campaign"]) {
      await yard.open(`#/play/${mode}`);
      await yard.play();
      const prompt = page.getByRole("status").filter({ hasText: "to start" });
      for (const viewport of [UPRIGHT, SIDEWAYS, { width: 360, height: 640 }]) {
        await page.setViewportSize(viewport);
        await expect(async () => {
          await yard.wait(32);
          expect(overlap(await prompt.boundingBox(), await yard.board.boundingBox())).toBe(false);
          await expectOnScreen(page, prompt);
        }, `${mode} at ${viewport.width}`).toPass({ timeout: 20_000 });
      }
    }
  });

  test("held sideways, Play leaves the name alone, and a long name the results", async ({
    yard,
    page,
  }) => {
    await page.setViewportSize({ width: 667, height: 375 });
    await remember(page, "mode.blockade", { seats: ["person", "person"], options: {} });
    await yard.open("#/play/blockade?seed=1");
    await yard.name.fill("W".repeat(24));
    expect(overlap(await yard.name.boundingBox(), await yard.button("Play").boundingBox())).toBe(
      false,
    );
    await yard.play();
    await yard.press("ArrowUp", "KeyD");
    await yard.finish();
    const tables = await page.getByRole("group", { name: "Tables" }).boundingBox();
    for (const line of await page.locator(".verdict > :is(h2, .lead)").all()) {
      expect(overlap(await line.boundingBox(), tables)).toBe(false);
    }
    await expect(page.locator(".verdict")).toContainText("WWWW");
  });

  test("the top bar fits at any width", async ({ yard, page }) => {
    await yard.open("#/history");
    for (const width of [320, 360, 380, 390, 412]) {
      await page.setViewportSize({ width, height: 844 });
      const last = await page.getByRole("link", { name: "Settings" }).boundingBox();
      expect(last.x + last.width).toBeLessThanOrEqual(width);
    }
  });

  test("no swipe, pinch or double tap scrolls, zooms or refreshes", async ({ yard, page }) => {
    await openPractice(yard, {});
    await yard.play();
    const fingers = await Fingers.on(page);
    const viewportChanges = await watchViewport(page);
    const cancelled = await page.evaluateHandle(() => {
      const targets = [];
      addEventListener("pointercancel", ({ target }) => targets.push(target.className));
      return targets;
    });
    for (const y of [30, 120, 420, 800]) {
      await fingers.swipe([120, y], [120, y + 20], [120, y + 40]);
      await fingers.swipe([120, y], [120, y - 15], [120, y - 29]);
      await fingers.spread([160, y]);
    }
    for (let tap = 0; tap < 2; tap++) await fingers.swipe([200, 420]);
    expect(await cancelled.jsonValue(), "touches that the browser took over").toEqual([]);
    expect(await viewportChanges()).toEqual([]);
  });

  test("a wide board turns to fill it, and directions are the screen's", async ({ yard, page }) => {
    await remember(page, "showsPad", true);
    await openPractice(yard, { width: 30, height: 20, maxTurns: 5 });
    await yard.play();
    const upright = await yard.board.boundingBox();
    expect(upright.height / upright.width).toBeCloseTo(1.5, 1);
    expect(upright.width).toBeGreaterThan(0.9 * UPRIGHT.width);

    // The game's right is now up the screen, and its up is to the left.
    const fingers = await Fingers.on(page);
    await fingers.swipe([200, 400], [170, 400]);
    await yard.button("Steer down").tap();
    await yard.press("ArrowRight");
    await yard.wait(2.5 * STEP_MS);

    await page.setViewportSize(SIDEWAYS);
    await expect(async () => {
      await yard.wait(16);
      await yard.button("Resume").tap({ timeout: 500 });
    }, "turning the phone pauses").toPass();
    await expect(async () => {
      const sideways = await yard.board.boundingBox();
      expect(sideways.width / sideways.height).toBeCloseTo(1.5, 1);
    }).toPass();
    await fingers.swipe([300, 200], [330, 200]);
    expect(await yard.finishedMoves()).toBe("uldrr");
  });

  test("a tap makes a step in Campaign, and a swipe is no tap", async ({ yard, page }) => {
    await remember(page, "mode.campaign", { seats: ["person"], options: { maxTurns: 100 } });
    await page.setViewportSize(SIDEWAYS);
    await yard.open("#/play/campaign");
    await yard.play();
    const fingers = await Fingers.on(page);
    await fingers.swipe([400, 200], [430, 200]);
    await expect(page.getByLabel("Turns left")).toHaveText("99");
    await fingers.swipe([400, 200], [403, 202]);
    await expect(page.getByLabel("Turns left")).toHaveText("98");
    await yard.wait(60);
    await fingers.swipe([400, 200], [430, 200]);
    await expect(page.getByLabel("Turns left")).toHaveText("98");
  });
});

test("a mouse drag steers as a swipe does, and selects no text", async ({ yard, page }) => {
  await openPractice(yard, { maxTurns: 4 });
  await yard.play();
  await page.mouse.move(600, 300);
  await page.mouse.move(600, 400);
  await page.mouse.down();
  await page.mouse.move(600, 30, { steps: 3 });
  await page.mouse.move(300, 30, { steps: 3 });
  await page.mouse.up();
  await page.mouse.move(300, 400);
  expect(await page.evaluate(() => getSelection().toString())).toBe("");
  expect(await yard.finishedMoves()).toBe("ulll");
});
