import { Editor } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { Gamepads } from "./support/gamepads.ts";
import { movesOfAll, openPractice, STEP_MS } from "./support/practice.ts";

test("the stick and the D-pad steer, pause and play again", async ({ app, page }) => {
  const pads = await Gamepads.on(app);
  await openPractice(app, { maxTurns: 4 });
  await pads.plug(0);
  await app.stopClock();
  await pads.press(0, "a");
  await pads.tilt(0, 0.1, -0.3);
  await expect(page.getByText("to start"), "a stick that only drifts").toBeVisible();
  await pads.tilt(0, 0.1, -0.9);
  await pads.tilt(0, 0.7, -0.65);
  await pads.press(0, "left");
  await pads.tilt(0, 0, 1);

  await pads.press(0, "start");
  await expect(app.button("Resume")).toBeFocused();
  await pads.press(0, "start");
  await expect(page.getByRole("timer")).toBeVisible();
  await app.wait(1800 + 4 * STEP_MS);
  // Someone who is still mashing buttons must not leave before the result is up.
  await pads.press(0, "a", "a", "b");
  await expect(app.board).toBeVisible();
  expect(await app.finishedMoves()).toBe("uldd");

  await app.stopClock();
  await pads.press(0, "a");
  await expect(page.getByText("to start")).toBeVisible();
});

test("a gamepad works the menus, with a visible focus", async ({ app, page }) => {
  const pads = await Gamepads.on(app);
  await app.open();
  await pads.plug(0);
  await app.stopClock();
  const focused = page.locator(":focus");
  await pads.press(0, "down");
  await expect(focused).toContainText("For teachers");
  await pads.press(0, "down");
  await expect(focused).toContainText("Classic");
  await expect(focused).not.toHaveCSS("outline-style", "none");
  await pads.tilt(0, 1, 0);
  await expect(focused).toContainText("Portal");
  await pads.press(0, "a");
  await expect(page.getByRole("heading", { name: "Portal", level: 1 })).toBeVisible();

  await page.getByLabel("Normal").first().focus();
  await pads.press(0, "right", "a");
  await expect(page.getByLabel("Fast")).toBeChecked();
  await page.getByLabel("Seat 1", { exact: true }).focus();
  await pads.press(0, "a");
  await expect(focused).not.toHaveValue("person");
  await pads.press(0, "b");
  await expect(page.getByText("Many ways to play")).toBeVisible();

  await app.resumeClock();
  const editor = await Editor.open(app, 4, 4);
  await pads.plug(0);
  await app.stopClock();
  await editor.field("Width").focus();
  await pads.press(0, "right");
  await app.resumeClock();
  await editor.expectPicture(".....", ".....", ".....", ".....");
});

test("a gamepad can take any seat", async ({ app, page }) => {
  const pads = await Gamepads.on(app);
  await openPractice(app, { maxTurns: 1 }, ["person", "person", "person"]);
  await pads.plug(0);
  await page.getByLabel("Who has gamepad 1").selectOption("Ribbon");
  await app.play();
  await pads.press(0, "up");
  expect((await movesOfAll(app)).map((moves) => moves === "u")).toEqual([false, false, true]);
});

test("unplugging pauses, the keyboard takes over, and other gamepads keep their snakes", async ({
  app,
  page,
}) => {
  const pads = await Gamepads.on(app);
  await openPractice(app, { maxTurns: 1 }, ["person", "person"]);
  await pads.plug(0);
  await pads.plug(1);
  await app.play();
  await pads.unplug(0);
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
  await expect(page.getByText("A gamepad was unplugged.")).toBeVisible();

  await app.press("Enter");
  await pads.press(1, "down");
  await app.press("ArrowUp");
  expect(await movesOfAll(app)).toEqual(["u", "d"]);
});
