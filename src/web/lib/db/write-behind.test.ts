import { describe, expect, test, vi } from "vitest";
import { newBrowser, openTab } from "../../../../test/support/browser-tabs.ts";
import { blankPlan } from "../../features/levels/shared/level-plans.ts";

const wallsIn = (tab) =>
  Object.fromEntries(
    tab.ownLevels.value.map(({ plan }) => [plan.name, plan.walls.map(({ x }) => x)]),
  );

function drawWall(draft, x) {
  draft.pointAt({ x, y: 0 });
  draft.beginStroke();
  draft.endStroke();
}

describe("a level in two tabs", () => {
  async function drawnInB() {
    const browser = newBrowser();
    const a = await openTab(browser);
    const draft = a.editorStateOf(a.addLevel({ ...blankPlan(), name: "Pond" }));
    await a.stored();
    const b = await openTab(browser);
    drawWall(b.editorStateOf(b.ownLevels.value[0]), 1);
    await b.stored();
    return { browser, a, draft };
  }

  test("has the strokes of both", async () => {
    const { browser, a, draft } = await drawnInB();
    await a.hearOfOtherTabs();
    draft.follow(a.ownLevels.value[0]);
    drawWall(draft, 2);
    await a.stored();
    expect(wallsIn(await openTab(browser))).toEqual({ Pond: [1, 2] });
  });

  test("is kept in both forms if one tab had not heard of the other", async () => {
    const { browser, a, draft } = await drawnInB();
    drawWall(draft, 2);
    drawWall(draft, 3);
    await a.stored();
    expect(wallsIn(await openTab(browser))).toEqual({ Pond: [2, 3], "Pond (other tab)": [1] });
    expect(a.notices.value[0].text).toContain("“Pond (other tab)”");
  });
});

describe("a level that could not be stored at once", () => {
  test("is taken from the journal once, though two screens read at the same time", async () => {
    const browser = newBrowser();
    const closing = await openTab(browser);
    const draft = closing.editorStateOf(closing.addLevel({ ...blankPlan(), name: "Pond" }));
    await closing.stored();
    const next = await openTab(browser);
    const transaction = vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(() => {
      throw new DOMException("The page is closing.", "InvalidStateError");
    });
    drawWall(draft, 1);
    drawWall(draft, 2);
    closing.close();
    await closing.stored();
    transaction.mockRestore();

    await Promise.all([next.levelStore.read(), next.levelStore.read()]);
    expect(wallsIn(next)).toEqual({ Pond: [1, 2] });
    expect(next.notices.value).toEqual([]);
  });

  test("is stored with the next change, if the database opens by then", async () => {
    const browser = newBrowser();
    const open = vi.spyOn(browser.indexedDB, "open").mockImplementation(() => {
      const request = new IDBOpenDBRequest();
      request.readyState = "done";
      request.error = new DOMException("Not now.", "UnknownError");
      request.addEventListener = (type, listener) => type === "error" && setTimeout(listener);
      return request;
    });
    const tab = await openTab(browser);
    tab.addLevel({ ...blankPlan(), name: "Pond" });
    expect(await tab.levelStore.isAllStored()).toBe(false);
    open.mockRestore();

    tab.addLevel({ ...blankPlan(), name: "Moat" });
    await tab.stored();
    expect(wallsIn(await openTab(browser))).toEqual({ Pond: [], Moat: [] });
  });
});

describe("a bot", () => {
  async function withBot() {
    const browser = newBrowser();
    const tab = await openTab(browser);
    tab.keepVersion(tab.addBot({ name: "Ada", source: "one" }));
    await tab.stored();
    return { browser, tab };
  }
  const edit = (tab, change) => tab.changeBot(tab.ownBots.value[0], change);
  const sourcesIn = (tab) => tab.botVersions.value.map(({ source }) => source);

  test("has the last word that was typed before a reload", async () => {
    const { browser, tab } = await withBot();
    const transaction = vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(() => {
      throw new DOMException("The page is closing.", "InvalidStateError");
    });
    edit(tab, { source: "one two" });
    edit(tab, { source: "one two three" });
    tab.close();
    await tab.stored();
    transaction.mockRestore();

    const reloaded = await openTab(browser);
    expect(reloaded.ownBots.value[0].source).toBe("one two three");
    expect(sourcesIn(reloaded)).toEqual(["one"]);
    expect(Object.keys(browser.localStorage)).toEqual([]);
  });

  test("takes a new name from one tab and new code from another", async () => {
    const { browser, tab } = await withBot();
    const other = await openTab(browser);
    edit(other, { source: "two" });
    await other.stored();
    edit(tab, { name: "Bo" });
    await tab.stored();
    expect((await openTab(browser)).ownBots.value).toMatchObject([{ name: "Bo", source: "two" }]);
  });

  test("keeps as a version what a tab writes over unseen", async () => {
    const { browser, tab } = await withBot();
    const other = await openTab(browser);
    edit(other, { source: "theirs" });
    await other.stored();
    edit(tab, { source: "ours" });
    await tab.stored();
    const later = await openTab(browser);
    expect([later.ownBots.value[0].source, sourcesIn(later)]).toEqual(["ours", ["one", "theirs"]]);
  });

  test("gains no version from a text that it has had before", async () => {
    const { browser, tab } = await withBot();
    edit(tab, { source: "two" });
    tab.keepVersion(tab.ownBots.value[0]);
    edit(tab, { source: "one" });
    await tab.stored();
    const reloaded = await openTab(browser);
    expect(reloaded.keepVersion(reloaded.ownBots.value[0]).source).toBe("one");
    // Two versions of the same millisecond come back in either order.
    expect(sourcesIn(reloaded).sort()).toEqual(["one", "two"]);
  });
});
