import { expect } from "@playwright/test";

/** A first visit on a busy machine compiles the sandbox and the editor's TypeScript together. */
const POLLING = { timeout: 60_000, intervals: [100] };

/** A page in a browser that Playwright can't drive. Elements are named by XPath. */
export class DriverPage {
  constructor(driver) {
    this.driver = driver;
  }

  async open(url) {
    await this.driver.goto(url);
    await this.watchForErrors();
  }

  /** WebDriver does not report errors. One that came before this would have left the page empty. */
  async watchForErrors() {
    await this.driver.evaluate(() => {
      window.uncaught = [];
      addEventListener("error", ({ message }) => window.uncaught.push(message));
      addEventListener("unhandledrejection", ({ reason }) => window.uncaught.push(`${reason}`));
    });
  }

  remember(name, value) {
    return this.driver.evaluate(
      ([key, entry]) => localStorage.setItem(key, entry),
      [`snakeyard.${name}`, JSON.stringify({ version: 1, value })],
    );
  }

  uncaughtErrors() {
    return this.driver.evaluate(() => window.uncaught);
  }

  /** @returns Null if there is no such element. */
  text(xpath) {
    return this.driver.evaluate(
      (path) => document.evaluate(path, document).iterateNext()?.textContent ?? null,
      xpath,
    );
  }

  /** Its matchers wait until they hold. */
  expectText(xpath) {
    return expect.poll(() => this.text(xpath), { ...POLLING, message: xpath });
  }

  async click(xpath) {
    await this.expectText(xpath).not.toBeNull();
    await this.driver.click(xpath);
  }

  clickButton(name) {
    return this.click(
      `//button[not(@disabled)][normalize-space()="${name}" or @aria-label="${name}"]`,
    );
  }

  /** Types over all that a field or the editor holds. */
  async fill(xpath, text) {
    await this.click(xpath);
    await this.driver.selectAll();
    await this.driver.type(text);
  }

  fillField(label, text) {
    return this.fill(`//label[normalize-space()="${label}"]//input`, text);
  }

  press(key) {
    return this.driver.press(key);
  }

  /** The address that a click in the middle of an element would open, or null. */
  linkUnder(xpath) {
    return this.driver.evaluate((path) => {
      const box = document.evaluate(path, document).iterateNext().getBoundingClientRect();
      const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      return top.closest("a")?.href ?? null;
    }, xpath);
  }

  /** How many colours the first canvas holds. One that nothing has drawn on has one. */
  coloursOnCanvas() {
    return this.driver.evaluate(() => {
      const canvas = document.querySelector("canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
  }
}
