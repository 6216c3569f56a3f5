import { expectAccessible } from "./support/accessibility.ts";
import { Editor } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { Touchscreen } from "./support/touchscreen.ts";

test("a level with each kind of portal is drawn, played, shared and opened elsewhere", async ({
  app,
  page,
  newBrowser,
}) => {
  const editor = await Editor.open(app, 10, 5);
  await editor.set({ Name: "Três portas", Author: "Ada", "Goal (food)": 9 });
  await editor.set({ "Hint for the player": "Straight on.", "Speed (ms a step)": 100 });
  await editor.choose("Solid", "Line");
  await editor.drag([1, 2], [5, 2]);
  await editor.choose("Hazard");
  await editor.drag([10, 5]);
  await editor.choose("Snake");
  await editor.drag([1, 1], [3, 1]);
  await editor.choose("Portal");
  await editor.drag([5, 1]);
  await editor.drag([2, 3]);
  await editor.choose("Tunnel");
  await editor.drag([4, 3], [7, 5]);
  await editor.choose("Random");
  await editor.drag([9, 1]);
  await editor.expectPicture("oo>.A...?.", "#####.....", ".a.1......", "..........", "......1..!");

  // Straight on, only the portal and then the tunnel lead to the hazard.
  await app.stopClock();
  await app.press("t");
  await expect(page.getByText("Straight on.")).toBeVisible();
  await app.press("ArrowRight");
  await app.finish();
  await expect(page.getByText("Hit a hazard.")).toBeVisible();
  expect((await app.storedReplay()).unranked).toBe(true);

  await app.press("t");
  await editor.button("Undo").click();
  expect(await editor.text()).not.toContain("?");
  await editor.button("Redo").click();
  const text = await editor.text();
  expect(text).toContain("author: Ada\nhint: Straight on.\nedges: solid\ngoal: 9\nspeed: 100 ms");

  await editor.button("Share").click();
  await expect(editor.field("Link")).toHaveValue(/open=./);
  const received = new Editor(await newBrowser());
  await received.page.goto(await editor.field("Link").inputValue());
  await expect(received.field("Name")).toHaveValue("Três portas");
  expect(await received.text()).toBe(text);
  await received.page.getByRole("link", { name: "All levels" }).click();
  await expect(received.page.getByText("Três portas").first()).toBeVisible();
});

test("the keyboard alone draws a level, and has a bot try it", async ({ app, page }) => {
  const editor = await Editor.open(app);
  const press = (keys) => app.press(...keys.split(" "));
  await press("Home PageUp x l Space ArrowRight ArrowRight Space Delete x");
  await press("6 Home ArrowDown ArrowDown Shift+ArrowRight");
  await press("5 PageDown Enter End Enter");
  await press("1 r ArrowUp Space ArrowUp Escape");
  await expect(editor.status).toContainText("Column 8, row 3: floor");
  await editor.expectPicture("##...###", "........", "o>......", "........", ".1.....1");

  await app.stopClock();
  await press("b");
  await expect(app.score).toBeVisible();
  await app.finish();
  await expect(page.getByRole("heading", { name: /Level complete|Game Over/ })).toBeVisible();
  await editor.button("Back").click();
  await expect(editor.board).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("one finger draws, and two zoom without drawing", async ({ app, page }) => {
    const editor = await Editor.open(app, 40, 30);
    const touch = await Touchscreen.on(page);
    await editor.board.scrollIntoViewIfNeeded();
    await touch.swipe(...(await editor.placesOf([1, 1], [6, 1], [6, 4])));
    const { width } = await page.locator(".drawing").boundingBox();
    await touch.spread((await editor.placesOf([20, 15]))[0]);
    expect((await page.locator(".drawing").boundingBox()).width).toBeGreaterThan(3 * width);
    await touch.swipe(...(await editor.placesOf([20, 15])));

    const rows = Array(30).fill("");
    Object.assign(rows, ["######", ".....#", ".....#", ".....#"], { 14: "#".padStart(20, ".") });
    await editor.expectPicture(...rows.map((row) => row.padEnd(40, ".")));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test("a tap straight after a quick stroke is not lost", async ({ app, page }) => {
    const editor = await Editor.open(app, 4, 4);
    const touch = await Touchscreen.on(page);
    await touch.flick(...(await editor.placesOf([1, 1], [2, 1], [3, 1], [4, 1])));
    await editor.button("Undo").tap();
    await editor.expectPicture("....", "....", "....", "....");
  });
});

test("a resize is undone, a bad size is refused, and a reload loses nothing", async ({
  app,
  page,
}) => {
  const editor = await Editor.open(app, 6, 4);
  await editor.drag([1, 1], [6, 1], [6, 4]);
  await editor.set({ Width: 4 });
  await editor.expectPicture("####", "....", "....", "....");
  await app.press("ControlOrMeta+z");
  await expect(editor.field("Width")).toHaveValue("6");

  await editor.set({ Height: 257 });
  await expect(page.getByRole("alert")).toHaveText("Use a whole number from 4 to 256.");
  await editor.expectPicture("######", ".....#", ".....#", ".....#");
  await page.reload();
  await editor.expectPicture("######", ".....#", ".....#", ".....#");
});

test("problems show as they are made, and only errors stop play", async ({ app, page }) => {
  const editor = await Editor.open(app);
  await expect(editor.problems).toContainText("no start snake");
  await editor.choose("Snake");
  await editor.drag([1, 1], [3, 1]);
  await expect(editor.problems).toHaveText("Ready to play");

  await editor.choose("Wall");
  await editor.drag([4, 1]);
  await editor.choose("Portal");
  await editor.drag([6, 4]);
  await expect(editor.problems.getByRole("listitem")).toHaveText([
    /^Error: .*no destination/,
    /^Warning: .*faces a wall/,
  ]);
  await expect(page.locator(".drawing .region:is(.fault, .warning)")).toHaveCount(2);
  await editor.problems.getByRole("button", { name: "faces a wall" }).click();
  await expect(editor.status).toContainText("Column 3, row 1: snake");
  await app.press("t");
  await expect(editor.status).toContainText("Not yet. This portal has no destination.");
  await expectAccessible(page, "the editor");

  await editor.drag([2, 4]);
  await editor.button("Play").click();
  await expect(app.score).toBeVisible();
});
