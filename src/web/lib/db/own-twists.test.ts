import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import { newBrowser, openTab } from "../../../../test/support/browser-tabs.ts";

test("a database of the first release gains twists, and keeps its bots", async () => {
  const browser = newBrowser();
  vi.stubGlobal("indexedDB", browser.indexedDB);
  const old = await openDB("snakeyard", 1, {
    upgrade(database) {
      for (const name of ["bots", "botVersions", "botTests", "levels", "campaigns"]) {
        database.createObjectStore(name, { keyPath: "id" });
      }
    },
  });
  await old.put("bots", { id: "a", date: "2026-01-01", name: "Ada", source: "one", writer: "" });
  old.close();

  const tab = await openTab(browser);
  await tab.keepTwist({ file: "rules/sour.py", source: "pass" });
  await tab.stored();
  const later = await openTab(browser);
  expect(later.ownBots.value).toMatchObject([{ name: "Ada", source: "one" }]);
  expect(later.ownTwists.value.map(later.fileOfTwist)).toEqual([
    { file: "sour.py", source: "pass" },
  ]);
});

test("a twist that is received twice is kept once, and replaces no namesake", async () => {
  const tab = await openTab(newBrowser());
  for (const source of ["one", "one", "two"]) await tab.keepTwist({ file: "sour.ts", source });
  expect(tab.ownTwists.value).toMatchObject([
    { name: "sour", source: "one" },
    { name: "sour 2", source: "two" },
  ]);
});

test("what a tab writes over unseen is kept as a version", async () => {
  const browser = newBrowser();
  const tab = await openTab(browser);
  await tab.keepTwist({ file: "sour.ts", source: "one" });
  await tab.stored();
  const other = await openTab(browser);
  other.twistCode.change(other.ownTwists.value[0], { source: "theirs" });
  await other.stored();
  tab.twistCode.change(tab.ownTwists.value[0], { source: "ours" });
  await tab.stored();
  const later = await openTab(browser);
  expect(later.ownTwists.value[0].source).toBe("ours");
  expect(later.twistVersions.value.map(({ source }) => source)).toEqual(["one", "theirs"]);
});
