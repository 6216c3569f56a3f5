import { expect } from "@playwright/test";
import { remember } from "./practice.ts";

/** The Workshop runs its bot as it opens, and the default 1000 turns take seconds. */
export const SHORT_GAME = { seats: ["person"], options: { maxTurns: 30 } };

export async function blockSuggestions(page) {
  await page.route(/(language|python)-service-worker/, (route) => route.abort());
}

export async function downloaded(page, button, path) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  await download.saveAs(path);
  return path;
}

/** The page object of the Workshop. Nothing in it depends on time, so its clock runs freely. */
export class Workshop {
  constructor(page, kind = "bot") {
    this.page = page;
    this.editor = page.getByRole("textbox", { name: `Your ${kind}'s code` });
    this.summary = page.locator(".summary");
    this.panel = page.getByRole("tabpanel");
  }

  /** The language service takes seconds of work to start, so a test has it only if it asks. */
  static async open(page, address, { suggestions = false } = {}) {
    if (!suggestions) await blockSuggestions(page);
    await remember(page, "workshop.mode.classic", SHORT_GAME);
    await page.goto(`${address}#/workshop`);
    const workshop = new Workshop(page);
    await expect(workshop.summary).toContainText(/\d+ turns?\./);
    return workshop;
  }

  static async openTwists(page, address, { suggestions = false, query = "" } = {}) {
    if (!suggestions) await blockSuggestions(page);
    await remember(page, "workshop.twist-trial.mode.classic", SHORT_GAME);
    await page.goto(`${address}#/workshop/twists${query}`);
    const workshop = new Workshop(page, "twist");
    await expect(workshop.summary).toContainText(/\d+ turns?\./);
    return workshop;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  language(name) {
    return this.page.getByRole("radio", { name });
  }

  /** On an untouched bot. */
  async choosePython() {
    await this.language("Python").check();
    await expect(this.editor).toContainText("def move");
    await expect(this.summary).toContainText(/\d+ turns?\./);
  }

  async tab(name) {
    await this.page.getByRole("tab", { name }).click();
  }

  async type(source) {
    await this.editor.click();
    await this.page.keyboard.press("ControlOrMeta+A");
    await this.page.keyboard.insertText(source);
  }

  async run(source, summary) {
    await this.type(source);
    await this.page.keyboard.press("ControlOrMeta+Enter");
    await expect(this.summary).toContainText(summary);
  }

  async tryTwist(source, summary) {
    await this.type(source);
    await this.page.keyboard.press("ControlOrMeta+Shift+Enter");
    await expect(this.summary).toContainText(summary);
  }

  async goToTurn(turn) {
    await this.page.getByRole("slider", { name: "Turn" }).fill(String(turn));
  }
}
