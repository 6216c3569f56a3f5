import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

/** The page object of the level editor. Cells are [column, row], from 1 at the top left. */
export class Editor {
  constructor(page) {
    this.page = page;
    this.board = page.getByRole("application", { name: "Drawing board" });
    this.problems = page.getByRole("region", { name: "Problems" });
    this.status = page.locator(".status-line");
  }

  /** Opens a new level of this size, with nothing on it. */
  static async open(app, width = 8, height = 5) {
    await app.open("#/editor");
    const editor = new Editor(app.page);
    await editor.set({ Width: 4, Height: 4 });
    await editor.set({ Width: width, Height: height });
    await editor.board.focus();
    return editor;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  async set(fields) {
    for (const [label, value] of Object.entries(fields)) {
      await this.field(label).fill(String(value));
      await this.field(label).press("Enter");
    }
  }

  async choose(...names) {
    for (const name of names) await this.page.getByRole("radio", { name, exact: true }).check();
  }

  /** Where the middle of each cell is in the window. */
  async placesOf(...cells) {
    const grid = this.page.locator(".drawing-cells svg").first();
    const [, , columns, rows] = (await grid.getAttribute("viewBox")).split(" ");
    const { x, y, width, height } = await this.page.locator(".drawing-cells").boundingBox();
    return cells.map(([column, row]) => [
      x + ((column - 0.5) * width) / columns,
      y + ((row - 0.5) * height) / rows,
    ]);
  }

  /** One stroke of the mouse. With one cell it is a click. */
  async drag(...cells) {
    const [first, ...rest] = await this.placesOf(...cells);
    await this.page.mouse.move(...first);
    await this.page.mouse.down();
    for (const place of rest) await this.page.mouse.move(...place);
    await this.page.mouse.up();
  }

  /** The level's file, as Download gives it. */
  async text() {
    const downloading = this.page.waitForEvent("download");
    await this.button("Download").click();
    return readFileSync(await (await downloading).path(), "utf8");
  }

  async expectPicture(...rows) {
    expect((await this.text()).trim().split("\n\n").at(-1).split("\n")).toEqual(rows);
  }
}
