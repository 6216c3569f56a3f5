/** Just enough of a browser to run the web app's storage in Node, in several tabs at once. */
import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";

/** What the tabs of one browser share. */
export function newBrowser() {
  const localStorage = Object.create({
    getItem: (key) => (Object.hasOwn(localStorage, key) ? localStorage[key] : null),
    setItem: (key, value) => (localStorage[key] = value),
    removeItem: (key) => Reflect.deleteProperty(localStorage, key),
  });
  return { localStorage, indexedDB: new IDBFactory() };
}

const MODULES = [
  "lib/browser/notices.ts",
  "lib/db/bot-store.ts",
  "lib/db/last-played.ts",
  "lib/db/level-store.ts",
  "lib/db/own-bots.ts",
  "lib/db/own-twists.ts",
  "features/play/use-other-modes.ts",
  "lib/scores/local-scores.ts",
  "lib/scores/stored-games.ts",
  "features/backup/backup.ts",
  "lib/db/lesson-progress.ts",
  "features/levels/editor/editor-state.ts",
  "features/levels/import-level.ts",
  "features/play/game/current-game.ts",
  "features/play/game/launcher.ts",
  "lib/db/level-progress.ts",
  "features/play/game/unfinished-games.ts",
];

/**
 * A page with modules of its own, whose exports are all in the one object that is returned. It hears
 * nothing from other tabs unless a test has it `hearOfOtherTabs`, as a frozen page would not.
 */
export async function openTab({ localStorage, indexedDB }) {
  const events = new EventTarget();
  const globals = {
    localStorage,
    indexedDB,
    addEventListener: events.addEventListener.bind(events),
    location: { hash: "" },
    navigator: {},
    document: { querySelector: () => null },
    scrollTo: () => undefined,
    setInterval: () => 0,
    BroadcastChannel: class {
      postMessage = () => undefined;
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  vi.resetModules();
  const stores = () => [tab.levelStore, tab.botStore, tab.twistStore];
  const tab = {
    close: () => events.dispatchEvent(new Event("pagehide")),
    async hearOfOtherTabs() {
      for (const key of Object.keys(localStorage)) {
        events.dispatchEvent(Object.assign(new Event("storage"), { key }));
      }
      await Promise.all(stores().map((store) => store.read()));
    },
    stored: () => Promise.all(stores().map((store) => store.isAllStored())),
  };
  for (const path of MODULES)
    Object.assign(tab, await import(/* @vite-ignore */ `../../src/web/${path}`));
  const { modeNamed } = await vi.waitUntil(() => tab.useOtherModes(), {
    interval: 1,
    timeout: 60_000,
  });
  const { launcherAt } = tab;
  tab.launcherAt = (hash, own) => launcherAt(hash, modeNamed, own);
  await tab.hearOfOtherTabs();
  return tab;
}
