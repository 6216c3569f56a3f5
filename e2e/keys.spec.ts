import { expect, test } from "./support/fixtures.ts";
import { movesOfAll, openPractice, STEP_MS, watchViewport } from "./support/practice.ts";

/** A key as a keyboard with another layout sends it: `code` is where it is, `key` what it types. */
async function pressOnLayout(page, ...keys) {
  const cdp = await page.context().newCDPSession(page);
  for (const [code, key] of keys) {
    for (const type of ["keyDown", "keyUp"]) {
      await cdp.send("Input.dispatchKeyEvent", { type, code, key });
    }
  }
}

test("two turns wait, useless ones are dropped, and a restart's first key counts", async ({
  app,
}) => {
  await openPractice(app, { maxTurns: 4 });
  await app.play();
  const [repeat, reverse, third] = ["ArrowUp", "ArrowDown", "ArrowDown"];
  await app.press("ArrowRight", "ArrowUp", repeat, reverse, "ArrowLeft", third);
  expect(await app.finishedMoves()).toBe("rull");

  await app.stopClock();
  // Not even a frame passes between the two.
  await app.press("Enter", "ArrowDown");
  expect(await app.finishedMoves(2)).toBe("dddd");
});

test("the head reacts to a key in the next frame", async ({ app, page }) => {
  // Without blinks, the same moment of the same game is always the same picture.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openPractice(app, {});
  await app.play();
  const frameAfter = async (key) => {
    await app.press("ArrowRight");
    await app.wait(48);
    await app.press(key);
    await app.wait(16);
    const picture = await app.board.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    await app.press("Escape");
    await app.button("Restart").click();
    await app.wait(32);
    return picture;
  };
  const [idle, idleAgain, turned] = [
    await frameAfter("x"),
    await frameAfter("x"),
    await frameAfter("ArrowUp"),
  ];
  expect([idleAgain === idle, turned === idle]).toEqual([true, false]);
});

test("W-A-S-D go by position, on French and Russian layouts and with Caps Lock", async ({
  app,
  page,
}) => {
  await openPractice(app, { maxTurns: 12 });
  await app.play();
  for (const typed of ["zqsd", "цфыв", "WASD"]) {
    for (const [index, code] of ["KeyW", "KeyA", "KeyS", "KeyD"].entries()) {
      await pressOnLayout(page, [code, typed[index]]);
      await app.wait(typed === "zqsd" && index === 0 ? STEP_MS / 2 : STEP_MS);
    }
  }
  expect(await app.finishedMoves()).toBe("uldr".repeat(3));

  const [frenchM, russianM] = [
    ["Semicolon", "m"],
    ["KeyM", "ь"],
  ];
  await pressOnLayout(page, frenchM);
  await expect(app.button("Unmute")).toBeVisible();
  await pressOnLayout(page, russianM);
  await expect(app.button("Mute")).toBeVisible();
});

test("four people can rebind their keys, and the keys are remembered", async ({ app, page }) => {
  await openPractice(app, { maxTurns: 1 }, Array(4).fill("person"));
  await app.open("#/settings");
  const keyFor = (job) => page.getByRole("button", { name: `Person ${job}:` });
  const rebind = async (job, ...keys) => {
    await keyFor(job).click();
    await app.press(...keys);
  };
  await rebind("1, up", "Digit1");
  await rebind("2, down", "Control+KeyC", "Shift", "KeyM");
  await rebind("3, up", "KeyP");
  await rebind("4, left", "Escape");
  await expect(keyFor("4, left")).toHaveText("F");
  await rebind("4, down", "KeyW");
  await expect(keyFor("2, up"), "a key that was taken is swapped").toHaveText("G");

  await app.open("#/play/classic?seed=1");
  await page.reload();
  await app.play();
  await app.press("ArrowDown", "Digit1", "KeyM", "KeyP", "KeyW");
  await expect(app.button("Mute")).toBeVisible();
  expect(await movesOfAll(app)).toEqual(["d", "d", "u", "d"]);

  await app.play("Play again");
  await app.press("Digit1", "KeyG");
  expect((await movesOfAll(app, 2)).slice(0, 2)).toEqual(["u", "u"]);
});

test("typing a name and browser shortcuts don't steer, and play never scrolls", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 700, height: 300 });
  await openPractice(app, { maxTurns: 3 });
  await app.name.clear();
  await app.name.pressSequentially("wasd mp");
  await expect(app.name).toHaveValue("wasd mp");
  await app.play();
  await expect(app.button("Mute")).toBeVisible();

  const taken = await page.evaluateHandle(() => {
    const codes = [];
    addEventListener("keydown", (event) => event.defaultPrevented && codes.push(event.code));
    return codes;
  });
  const viewportChanges = await watchViewport(page);
  await app.press("Control+KeyS", "Meta+KeyW", "Alt+ArrowUp", "F6", "Control+KeyM");
  await expect(page.getByText("to start")).toBeVisible();
  await expect(app.button("Mute")).toBeVisible();
  const gameKeys = ["ArrowDown", "PageDown", "End", "Space"];
  await app.press(...gameKeys);
  expect(await taken.jsonValue()).toEqual(gameKeys);

  await app.press("Space");
  expect(await app.finishedMoves()).toBe("ddd");
  expect(await viewportChanges()).toEqual([]);
});
