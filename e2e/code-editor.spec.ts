import { expectAccessible } from "./support/accessibility.ts";
import { expect, test } from "./support/fixtures.ts";
import { remember } from "./support/practice.ts";
import { blockSuggestions, SHORT_GAME } from "./support/workshop.ts";

async function openEditor(page, address) {
  await remember(page, "workshop.mode.classic", SHORT_GAME);
  await page.goto(`${address}#/workshop`);
  const editor = page.getByRole("textbox", { name: "Your bot's code" });
  await editor.click();
  return editor;
}

/** Replaces all the code. The cursor ends up in the body of `move`. */
async function startMove(page, body = "") {
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(`export function move(turn) {\n  ${body}\n}`);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
}

const suggestion = (page, name) => page.getByRole("option", { name, selected: true });

test("under the server's policy it completes, explains and points out mistakes", async ({
  page,
  server,
}) => {
  const refused = [];
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) refused.push(message.text());
  });
  const editor = await openEditor(page, server.url);
  await expect(page.getByText("Suggestions are on")).toBeVisible();
  await expect(page.locator(".cm-editor")).toHaveCSS("display", "flex");

  await startMove(page);
  await page.keyboard.type("const safe = s");
  await expect(page.getByRole("option", { name: "shortestPath" })).toBeVisible();
  await expectAccessible(page, "completion");
  await page.keyboard.type("afeMo");
  await expect(suggestion(page, "safeMoves")).toBeVisible();
  await expect(page.getByText("The moves that hit no wall")).toBeVisible();
  await suggestion(page, "safeMoves").click();
  await expect(editor).toContainText('import { safeMoves } from "snakeyard/bot";');
  await page.keyboard.type("(turn); return turn.you.haeding;");

  const mistake = page.locator(".cm-lintRange");
  await expect(mistake).toHaveText("haeding");
  await mistake.hover();
  await expect(page.getByText("Did you mean 'heading'?")).toBeVisible();
  await editor.getByText("safeMoves", { exact: true }).last().hover();
  await expect(page.getByText("The moves that hit no wall")).toBeVisible();
  await expectAccessible(page, "hover");
  expect(refused).toEqual([]);
});

test("it completes from a static sub-path", async ({ page, staticHost }) => {
  await openEditor(page, staticHost.url);
  await expect(page.getByText("Suggestions are on")).toBeVisible();
  await startMove(page);
  await page.keyboard.type("turn.view.ah");
  await expect(suggestion(page, "ahead")).toBeVisible();
});

test("without the language service one can type, run and see a fault on its line", async ({
  page,
  server,
}) => {
  await blockSuggestions(page);
  const editor = await openEditor(page, server.url);
  await expect(page.getByText("Suggestions could not be loaded")).toBeVisible();
  await startMove(page);
  await page.keyboard.type("return nothing;");
  await page.keyboard.press("Control+Enter");
  await expect(editor.locator(".cm-faultLine")).toHaveText("return nothing;");
  await expect(editor.locator(".cm-faultNote")).toContainText("nothing");
  await expectAccessible(page, "fault");
});

test("Tab indents while one writes, and never traps the keyboard", async ({ page, server }) => {
  await blockSuggestions(page);
  const editor = await openEditor(page, server.url);
  const line = editor.locator(".cm-line").nth(1);
  await startMove(page, "return;");
  await page.keyboard.press("Tab");
  expect(await line.textContent()).toBe("    return;");

  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(editor).not.toBeFocused();

  await page.keyboard.press("Shift+Tab");
  await expect(editor).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(editor).not.toBeFocused();
  expect(await line.textContent()).toBe("    return;");
});
