import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { exportInPlace, redirectImports } from "../../scripts/first-download/exports.js";
import { propertiesIn } from "../../scripts/first-download/short-members.js";
import { splitOffUnused } from "../../scripts/first-download/split-off.js";

const ENTRY = `
  let count = 0, { length: size } = "abc";
  const WORDS = ["one", "two"], twice = (n) => 2 * n;
  function bump() { count++; }
  function shared() { return size; }
  function late() { return twice(shared()) + WORDS.length; }
  const log = [shared()];
  export { count as a, bump as b, late as c, log as d, WORDS as e };`;

test("what only lazy chunks use moves, unless it sets or is a variable, or its making does something", () => {
  const { kept, movedExports } = splitOffUnused(ENTRY, "./entry.mjs");
  expect([...movedExports]).toEqual(["c", "e"]);
  expect(kept).not.toMatch(/late|twice|WORDS/);
});

test("a lazy chunk runs as before, once its imports have moved and been renamed", async () => {
  const { kept, moved, movedExports } = splitOffUnused(ENTRY, "./entry.mjs");
  const { code, newNames } = exportInPlace(kept);
  const find = (name) =>
    movedExports.has(name)
      ? { source: "./rest.mjs", name }
      : { source: "./entry.mjs", name: newNames.get(name) };
  const chunk = `import { a, b as bump, c, d, e } from "./entry.mjs"; bump(); export default [a, c(), d, e];`;

  const folder = mkdtempSync(join(tmpdir(), "snakeyard-chunks-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "entry.mjs"), code);
  writeFileSync(join(folder, "rest.mjs"), redirectImports(moved, "./entry.mjs", find));
  writeFileSync(join(folder, "chunk.mjs"), redirectImports(chunk, "./entry.mjs", find));
  const { default: values } = await import(pathToFileURL(join(folder, "chunk.mjs")).href);
  expect(code).not.toContain(" as ");
  expect(values).toEqual([1, 8, [3], ["one", "two"]]);
});

test("a property that may leave the page keeps its name", () => {
  const code = `
    class Sprite { gaze = 0; blink() {} }
    interface Props { onPick(): void }
    const schema = fields({ stored: text(9) });
    const sent = { untyped: "quoted" };`;
  const ofScreen = propertiesIn("/src/web/Screen.tsx", `${code} <a onDrop={0}><B own={0} /></a>`);
  expect(ofScreen.internal).toEqual(["gaze", "blink", "onPick"]);
  expect(ofScreen.external).toEqual(expect.arrayContaining(["stored", "quoted", "onDrop"]));

  const ofData = propertiesIn("/src/protocol/messages.ts", code);
  expect(ofData.internal).toEqual(["gaze", "blink"]);
  expect(ofData.external).toEqual(expect.arrayContaining(["onPick", "stored", "untyped"]));
});
