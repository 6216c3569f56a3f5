import { expect } from "@playwright/test";
import { setFullFrameRate, throttleFrames } from "./frame-rate.ts";

export const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

const NOON = new Date("2026-03-14T12:00:00Z");
const FRAME_MS = 16;
const LONG_FRAME_MS = 250;

/**
 * The page object of the web app. In a game the page's clock stands still until a test lets
 * time pass, so the keys are real and yet no test depends on the speed of the machine.
 */
export class AppPage {
  hasClock = false;

  constructor(page, server) {
    this.page = page;
    this.server = server;
    this.score = page.getByLabel("Score", { exact: true });
    this.highScore = page.getByLabel("High score", { exact: true });
    this.name = page.getByLabel("Name");
    this.board = page.getByRole("img", { name: "The board", exact: true });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async open(hash = "", address = this.server.url) {
    if (!this.hasClock) {
      await this.page.clock.install({ time: NOON });
      // Again, as the clock brings its own frames.
      await throttleFrames(this.page);
    }
    this.hasClock = true;
    await this.page.goto(`${address}${hash}`);
  }

  /** Sets options under "More", by their labels. */
  async setOptions(options) {
    await this.page.getByText("More", { exact: true }).click();
    for (const [label, value] of Object.entries(options)) {
      const field = this.page.locator("details").getByLabel(label, { exact: true });
      if (typeof value === "number") await field.fill(String(value));
      else await field.selectOption(value);
    }
  }

  async stopClock() {
    await setFullFrameRate(this.page, true);
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 5000);
  }

  async resumeClock() {
    await setFullFrameRate(this.page, false);
    await this.page.clock.resume();
  }

  /** From a start screen to a game that waits for its first key. */
  async play(button = "Play") {
    await expect(this.button(button)).toBeVisible();
    await this.stopClock();
    await this.button(button).click();
    await expect(this.score).toBeVisible();
    await this.wait(2 * FRAME_MS);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async wait(ms) {
    await this.page.clock.runFor(Math.round(ms));
  }

  /** Passes time as one long frame, which plays at most one step and is much quicker than `wait`. */
  async jump(ms) {
    await this.page.clock.fastForward(Math.round(ms));
  }

  /** Lets the game run to its end screen, and leaves the clock running. */
  async finish() {
    for (let seconds = 0; !(await this.button("Play again").isVisible()); seconds++) {
      expect(seconds, "seconds without an end").toBeLessThan(300);
      const botsPlayOn = await this.page.getByText("Skip to the result").isVisible();
      if (botsPlayOn) await this.press("Enter");
      for (let frame = 0; frame < 4; frame++) await this.jump(LONG_FRAME_MS);
    }
    await this.resumeClock();
  }

  /** The game that the server stored as its nth, counted from 1. */
  async storedReplay(count = 1) {
    await expect.poll(() => this.server.replays().length).toBe(count);
    return this.server.replays().at(-1);
  }

  /** The first seat's moves in the game that is running, once it has come to its end. */
  async finishedMoves(count = 1) {
    await this.finish();
    return (await this.storedReplay(count)).moves[0];
  }
}
