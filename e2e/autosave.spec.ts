import { AppPage } from "./support/app-page.ts";
import { Editor } from "./support/editor.ts";
import { expect, test } from "./support/fixtures.ts";
import { openPractice, STEP_MS } from "./support/practice.ts";
import { Workshop } from "./support/workshop.ts";

test("a game that a second tab resumes is no longer the first tab's", async ({
  app,
  page,
  context,
  server,
}) => {
  await openPractice(app, { maxTurns: 5 });
  await app.play();
  await app.press("ArrowUp");
  await app.wait(1.5 * STEP_MS);
  await app.press("Escape");

  const second = new AppPage(await context.newPage(), server);
  await second.page.goto(page.url());
  await second.button("Resume").click();
  await expect(page.getByText("another tab")).toBeVisible();
  expect(await second.finishedMoves()).toBe("uuuuu");
  await expect(app.button("Resume")).toBeHidden();
});

test("a level that is open in two tabs keeps what is drawn in each", async ({
  app,
  page,
  context,
}) => {
  const first = await Editor.open(app, 4, 4);
  await first.drag([1, 1]);
  const second = new Editor(await context.newPage());
  await second.page.goto(page.url());
  await second.expectPicture("#...", "....", "....", "....");
  await second.drag([1, 3], [4, 3]);
  await expect(async () => first.expectPicture("#...", "....", "####", "....")).toPass();
  await first.drag([4, 1]);
  await expect(async () => second.expectPicture("#..#", "....", "####", "....")).toPass();
});

test("a number without Enter outlasts a stroke and a reload", async ({ app, page }) => {
  const editor = await Editor.open(app, 4, 4);
  await editor.field("Goal (food)").fill("7");
  await editor.drag([1, 1], [4, 1]);
  await editor.field("Height").fill("5");
  await page.reload();
  await editor.expectPicture("####", "....", "....", "....", "....");
  await expect(editor.field("Goal (food)")).toHaveValue("7");
});

test("a bot's last word outlasts a reload, and the risk of erasure is told once", async ({
  page,
  server,
}) => {
  const workshop = await Workshop.open(page, server.url);
  await workshop.type("// first");
  await expect(workshop.button("Export it")).toBeVisible();
  await page.keyboard.type(" last");
  await page.reload();
  await expect(workshop.editor).toHaveText("// first last");

  await page.keyboard.press("ControlOrMeta+s");
  await expect(page.getByText(/^Saved/)).toBeVisible();
  await expect(workshop.button("Export it")).toBeHidden();
});
