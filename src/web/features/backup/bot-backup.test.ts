import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { newBrowser, openTab } from "../../../../test/support/browser-tabs.ts";

const fixture = (path) => readFileSync(`test/fixtures/${path}`, "utf8");
const filesIn = (tab) => tab.ownBots.value.map((bot) => tab.portableOwn(bot).file);
const exported = async (tab) => JSON.parse((await tab.exportData()).json);

test("the first release's bots are TypeScript, and their export stays version 1", async () => {
  const json = fixture("release-1/data-export.json");
  const tab = await openTab(newBrowser());
  await tab.importData(json);
  expect(filesIn(tab)).toEqual(["My bot.ts"]);
  const { version, bots } = await exported(tab);
  expect({ version, bots }).toMatchObject({ version: 1, bots: JSON.parse(json).bots });
});

test("an export with a Python bot is version 2, and keeps each bot's language", async () => {
  const json = fixture("data-export-2.json");
  const tab = await openTab(newBrowser());
  expect((await tab.importData(json)).problems).toEqual([]);
  expect(filesIn(tab)).toEqual(["Old.ts", "Adder.py"]);
  const { version, bots } = await exported(tab);
  expect({ version, bots }).toEqual({ version: 2, bots: JSON.parse(json).bots });
});

test("a bot in an unknown language is left out, and named", async () => {
  const tab = await openTab(newBrowser());
  const json = fixture("data-export-2.json").replace('"language": "python"', '"language": "ruby"');
  expect((await tab.importData(json)).problems).toEqual([expect.stringMatching(/^Bot 2: .*ruby/)]);
  expect(filesIn(tab)).toEqual(["Old.ts"]);
});

test("a bot that only the journal holds keeps its language", async () => {
  const browser = newBrowser();
  const tab = await openTab(browser);
  tab.addBot({ name: "Adder", source: "", language: "python" });
  tab.close();
  const withoutDatabase = newBrowser();
  Object.assign(withoutDatabase.localStorage, browser.localStorage);
  await tab.stored();
  expect(filesIn(await openTab(withoutDatabase))).toEqual(["Adder.py"]);
});
