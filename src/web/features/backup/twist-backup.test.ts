import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { newBrowser, openTab } from "../../../../test/support/browser-tabs.ts";

const JSON_3 = readFileSync("test/fixtures/data-export-3.json", "utf8");
const { twists: TWISTS } = JSON.parse(JSON_3);
const exported = async (tab) => JSON.parse((await tab.exportData()).json);
const textsOf = (tab, twist) =>
  [twist, ...tab.twistCode.versionsOf(twist)].map((one) => one.source);

test("twists come back whole from an export of version 3, however often it is imported", async () => {
  const browser = newBrowser();
  const tab = await openTab(browser);
  expect(await tab.importData(JSON_3)).toMatchObject({ added: { twist: 2 }, problems: [] });
  expect(await tab.importData(JSON_3)).toMatchObject({ added: { twist: 0 }, known: 2 });
  const { version, twists } = await exported(await openTab(browser));
  expect({ version, twists }).toEqual({ version: 3, twists: TWISTS });
});

test("an export without twists is one that the first release reads", async () => {
  const data = await exported(await openTab(newBrowser()));
  expect(data.version).toBe(1);
  expect(data).not.toHaveProperty("twists");
});

test("a twist that was changed here keeps its text, and gains the other once", async () => {
  const tab = await openTab(newBrowser());
  await tab.importData(JSON_3);
  tab.twistCode.change(tab.ownTwists.value[0], { source: "// Mine" });
  await tab.importData(JSON_3);
  await tab.importData(JSON_3);
  const [{ source, versions }] = TWISTS;
  expect(textsOf(tab, tab.ownTwists.value[0]).sort()).toEqual(
    ["// Mine", versions[0].source, source].sort(),
  );
});

test("one that came as a file is not added again, and another of its name is", async () => {
  const tab = await openTab(newBrowser());
  const kept = await tab.keepTwist({ file: "Bonus.ts", source: TWISTS[0].source });
  await tab.keepTwist({ file: "Lesson 1.py", source: "# Another" });
  await tab.importData(JSON_3);
  await tab.importData(JSON_3);
  const names = tab.ownTwists.value.map(({ name }) => name);
  expect(names.sort()).toEqual(["Bonus", "Lesson 1", "Lesson 1 2"]);
  expect(textsOf(tab, kept)).toEqual([TWISTS[0].source, TWISTS[0].versions[0].source]);
});

test("lessons on twists add up, apart from those on bots", async () => {
  const tab = await openTab(newBrowser());
  tab.addPassedLessons(["count"], "twist");
  await tab.importData(JSON_3);
  expect(tab.PASSED_BY_KIND.twist.value).toEqual(["count", "plum"]);
  expect(tab.PASSED_BY_KIND.bot.value).toEqual([]);
});

test("a damaged twist is left out, and named", async () => {
  const tab = await openTab(newBrowser());
  const { problems } = await tab.importData(JSON_3.replace('"python"', '"ruby"'));
  expect(problems).toEqual([expect.stringMatching(/^Twist 2: .*ruby/)]);
  expect(tab.ownTwists.value).toMatchObject([{ name: "Bonus" }]);
});
