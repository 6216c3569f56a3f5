import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.ts";
import { openPractice, remember, STEP_MS } from "./support/practice.ts";
import { BUILT_WEB } from "./support/static-host.ts";

/** Notes each audio context and how loud each tone is. A context counts as running at once. */
test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = { contexts: 0, peaks: [] };
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.heard.contexts++;
        Object.defineProperty(this, "state", { value: "running" });
      }
    };
    const rise = AudioParam.prototype.linearRampToValueAtTime;
    AudioParam.prototype.linearRampToValueAtTime = function (peak, time) {
      window.heard.peaks.push(peak);
      return rise.call(this, peak, time);
    };
  });
});

async function tonesDuring(page, action) {
  await page.evaluate(() => (window.heard.peaks = []));
  await action();
  return page.evaluate(() => window.heard.peaks);
}

/** The sound's code arrives in real time, so the game moves on until it is heard. */
async function playUntilHeard(app) {
  await app.press("ArrowUp");
  await expect
    .poll(async () => (await tonesDuring(app.page, () => app.wait(2 * STEP_MS))).length)
    .toBeGreaterThan(0);
}

test("nothing sounds or is fetched before a game moves, and M mutes", async ({ app, page }) => {
  const scripts = [];
  page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.endsWith(".js")) scripts.push(pathname);
  });
  const hasSoundCode = () =>
    scripts.some((path) => readFileSync(join(BUILT_WEB, path), "utf8").includes("AudioContext"));
  await openPractice(app, {});
  await app.open("#/");
  await app.wait(500);
  await page.getByRole("heading", { name: "Classic", exact: true }).click();
  await app.press("Shift");
  await app.play();
  expect(await page.evaluate(() => window.heard)).toEqual({ contexts: 0, peaks: [] });
  expect(hasSoundCode()).toBe(false);

  await playUntilHeard(app);
  expect(hasSoundCode()).toBe(true);
  await app.press("m");
  expect(await tonesDuring(page, () => app.wait(8 * STEP_MS))).toEqual([]);
  await app.press("m");
  expect(await tonesDuring(page, () => app.wait(8 * STEP_MS))).not.toEqual([]);
  expect(await page.evaluate(() => window.heard.contexts)).toBe(1);
});

test("effects and music have separate volumes", async ({ app, page }) => {
  await openPractice(app, {});
  const loudness = async (effects, music) => {
    await app.open("#/settings");
    await app.resumeClock();
    await page.getByLabel("Effects").fill(effects);
    await page.getByLabel("Music").fill(music);
    await app.open("#/play/classic?seed=1");
    await app.play();
    await (music === "0" ? app.press("ArrowUp") : playUntilHeard(app));
    const tune = await tonesDuring(page, () => app.wait(8 * STEP_MS));
    const beep = await tonesDuring(page, () => app.press("Escape", "Escape"));
    return { tune: Math.max(0, ...tune), beep: Math.max(0, ...beep) };
  };
  const onlyMusic = await loudness("0", "100");
  const onlyEffects = await loudness("100", "0");
  const halves = await loudness("50", "50");

  expect([onlyMusic.beep, onlyEffects.tune]).toEqual([0, 0]);
  expect(halves.tune / onlyMusic.tune).toBeCloseTo(1 / 4);
  expect(halves.beep / onlyEffects.beep).toBeCloseTo(1 / 4);
});

test("the tune follows the pace, and rests in a pause", async ({ app, page }) => {
  await remember(page, "effectsVolume", 0);
  await openPractice(app, { tickMs: 64 });
  await page.setViewportSize({ width: 700, height: 400 });
  const tonesInAWhile = async () => (await tonesDuring(page, () => app.wait(2048))).length;
  await app.play();
  await playUntilHeard(app);
  const fast = await tonesInAWhile();
  await app.press("Escape");
  expect(await tonesInAWhile()).toBe(0);

  await app.button("Leave").click();
  await page.getByRole("radiogroup", { name: "Speed" }).getByLabel("Slow").check();
  await app.play();
  await app.press("ArrowUp");
  const slow = await tonesInAWhile();
  expect(slow).toBeGreaterThan(0);
  expect(fast).toBeGreaterThan(1.5 * slow);
});
