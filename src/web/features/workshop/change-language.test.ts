import { expect, test, vi } from "vitest";
import { newBrowser, openTab } from "../../../../test/support/browser-tabs.ts";
import { STARTERS } from "../../../arena/starter-bots.ts";

// Its screens need a real browser.
vi.mock("../play/index.ts", async () => ({
  ...(await import("../play/game/choices.ts")),
  // Each tab has modules of its own, and a mock outlasts them.
  playersOf: (seats) =>
    seats.map((name) => ({
      name,
      bot: name.startsWith("own:") ? { kind: "sandboxed" } : undefined,
    })),
}));

const MINE = 'export const move = () => "left";';
const PYTHON = 'def move(turn):\n    return "up"';

async function openWorkshop(browser = newBrowser(), defaultLanguage = "typescript") {
  const tab = {
    ...(await openTab(browser)),
    ...(await import("./workshop-state.ts")),
    ...(await import("./change-language.ts")),
    ...(await import("./new-bot-language.ts")),
    ...(await import("../../lib/assignments/listed-tasks.ts")),
    texts: () => Object.fromEntries(tab.ownBots.value.map((bot) => [tab.fileOf(bot), bot.source])),
    choose: (language) => tab.changeLanguage(tab.bots, tab.openBot.value, language),
    type(source) {
      tab.keepBeforeForeignText(tab.bots, tab.openBot.value, source);
      tab.changeBot(tab.openBot.value, { source });
    },
  };
  tab.setDefaultLanguage(defaultLanguage);
  await tab.loadWorkshop();
  return tab;
}

test("a choice outlasts the page, and outweighs an event's language", async () => {
  const browser = newBrowser();
  const tab = await openWorkshop(browser, "python");
  expect(tab.texts()).toEqual({ "My bot.py": STARTERS.py });
  tab.choose("typescript");
  expect(tab.texts()).toEqual({ "My bot.ts": STARTERS.ts });
  await tab.stored();

  const later = await openWorkshop(browser, "python");
  later.bots.openNew();
  expect(later.openBot.value.source).toBe(STARTERS.ts);
});

test("a bot with work stays, and changing back returns to it", async () => {
  const tab = await openWorkshop();
  tab.type(MINE);
  tab.choose("python");
  expect(tab.texts()).toEqual({ "My bot.ts": MINE, "My bot (Python).py": STARTERS.py });
  tab.choose("typescript");
  expect(tab.texts()).toEqual({ "My bot.ts": MINE });
});

test("a starter with work among its versions is not replaced", async () => {
  const tab = await openWorkshop();
  tab.keepVersion({ ...tab.openBot.value, source: MINE });
  tab.choose("python");
  expect(Object.keys(tab.texts())).toEqual(["My bot.ts", "My bot (Python).py"]);
});

test("Python pasted over the starter becomes the only bot", async () => {
  const tab = await openWorkshop();
  tab.type(PYTHON);
  tab.moveForeignText(tab.bots, tab.openBot.value, "python");
  expect(tab.texts()).toEqual({ "My bot.py": PYTHON });
});

test("code that moves to a lesson's other bot replaces no work there", async () => {
  const tab = await openWorkshop();
  tab.selectBot(tab.codeForTask(tab.bots, tab.listedTasks.value[0], "python"));
  tab.type(`${PYTHON} # first`);
  tab.choose("typescript");
  tab.type(MINE);
  tab.type(PYTHON);
  tab.moveForeignText(tab.bots, tab.openBot.value, "python");
  expect(tab.texts()).toMatchObject({ "Lesson 1.py": PYTHON, "Lesson 1 (TypeScript).ts": MINE });
  expect(tab.versionsOf(tab.openBot.value)).toMatchObject([{ source: `${PYTHON} # first` }]);
});

test("a game against a Python bot does not start for somebody who left while it loaded", async () => {
  const [inspectBot, playInPerson] = [vi.fn(), vi.fn()];
  vi.doMock("../../lib/bots/worker-bot-factory.ts", () => ({ inspectBot }));
  vi.doMock("../../lib/bots/worker-runner.ts", () => ({ createRunner: () => ({}) }));
  vi.doMock("./play-in-person.ts", () => ({ playInPerson }));
  const tab = await openWorkshop(newBrowser(), "python");
  const { runOpenBot } = await import("./runs.ts");
  const { go } = await import("../../lib/browser/route.ts");
  tab.lastModeId.value = "blockade";
  const { PERSON } = await import("../play/index.ts");
  tab.choicesIn(tab.mode.value).value = { seats: [PERSON, PERSON], options: {} };

  await runOpenBot();
  expect(playInPerson).toHaveBeenCalledOnce();
  inspectBot.mockImplementation(() => go("#/settings"));
  await runOpenBot();
  expect(playInPerson).toHaveBeenCalledOnce();
});
