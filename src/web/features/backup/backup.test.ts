import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { newBrowser, openTab } from "../../../../test/support/browser-tabs.ts";
import { builtInLevels } from "../../../levels/built-in.ts";
import { formatCampaign } from "../../../levels/campaign-file.ts";
import { blankPlan } from "../levels/shared/level-plans.ts";

beforeEach(() => vi.setSystemTime("2026-03-14T12:00:00Z"));
afterEach(() => vi.useRealTimers());

const exported = async (tab) => (await tab.exportData()).json;
const goalsIn = (tab) => ({
  levels: Object.fromEntries(tab.ownLevels.value.map(({ plan }) => [plan.name, plan.goal])),
  campaigns: tab.ownCampaigns.value.map((one) => [
    one.name,
    ...tab.plansOf(one).map(({ goal }) => goal),
  ]),
});

/** One campaign of one level, exported before and after the level's goal went from 5 to 6. */
async function author() {
  const tab = await openTab(newBrowser());
  const level = tab.addLevel({ ...blankPlan(), name: "Pond" });
  const campaign = tab.addCampaign("Tour", [level]);
  const [link, older] = [formatCampaign("Tour", [level.plan]), await exported(tab)];
  vi.setSystemTime("2026-03-15T12:00:00Z");
  tab.saveLevel({ ...level, plan: { ...level.plan, goal: 6 } });
  return { tab, campaign, link, older, newer: await exported(tab) };
}

test("progress in Campaign and in the lessons adds up", async () => {
  const [first, second, third] = builtInLevels();
  const there = await openTab(newBrowser());
  for (const level of [first, second]) there.noteReached(level);
  there.addPassedLessons(["wall", "food"]);
  const json = await exported(there);

  const here = await openTab(newBrowser());
  for (const level of [first, third]) here.noteReached(level);
  here.addPassedLessons(["path"]);
  await here.importData(json);
  expect(builtInLevels().filter(here.hasReached)).toEqual([first, second, third]);
  expect(here.passedLessons.value).toEqual(["path", "wall", "food"]);
});

test.each([
  [["older", "newer"], "Pond (before import)"],
  [["newer", "older"], "Pond (imported)"],
])(
  "after importing %j, the campaign has the edited level, and nothing comes twice",
  async (order, copy) => {
    const files = await author();
    const tab = await openTab(newBrowser());
    for (const file of order) await tab.importData(files[file]);
    for (const file of order) expect((await tab.importData(files[file])).known).toBe(2);
    expect(goalsIn(tab)).toEqual({ levels: { Pond: 6, [copy]: 5 }, campaigns: [["Tour", 6]] });
  },
);

test("a campaign that was changed is kept in both forms", async () => {
  const { tab: there, campaign, newer } = await author();
  there.saveCampaign({ ...campaign, levels: [...campaign.levels, ...campaign.levels] });
  const latest = await exported(there);
  const tab = await openTab(newBrowser());
  for (const json of [newer, latest, newer, latest]) await tab.importData(json);
  expect(goalsIn(tab).campaigns).toEqual([
    ["Tour", 6, 6],
    ["Tour (before import)", 6],
  ]);
});

test.each(["link first", "import first"])(
  "a campaign comes once by link and by import: %s",
  async (order) => {
    const { link, older } = await author();
    const tab = await openTab(newBrowser());
    if (order === "link first") await tab.importLevelText(link);
    await tab.importData(older);
    await tab.importLevelText(link);
    expect(goalsIn(tab)).toEqual({ levels: { Pond: 5 }, campaigns: [["Tour", 5]] });
  },
);

test("a link to built-in levels adds no level, and one's own link adds nothing", async () => {
  const tab = await openTab(newBrowser());
  const campaign = tab.addCampaign("", tab.BUILT_IN_LEVELS.slice(0, 2));
  expect(await tab.importLevelText(formatCampaign("", tab.plansOf(campaign)))).toBe(
    tab.playCampaignHash(campaign),
  );
  await tab.importLevelText(formatCampaign("Another", tab.plansOf(campaign)));
  expect([tab.ownCampaigns.value.length, tab.ownLevels.value]).toEqual([2, []]);
});

test("twins within one file stay two", async () => {
  const there = await openTab(newBrowser());
  for (let count = 0; count < 2; count++) there.addCampaign("Tour", [there.addLevel(blankPlan())]);
  const json = await exported(there);
  const here = await openTab(newBrowser());
  expect((await here.importData(json)).added).toMatchObject({ level: 2, campaign: 2 });
});

test("what belongs to this browser is neither exported nor imported", async () => {
  const browser = newBrowser();
  const tab = await openTab(browser);
  tab.launch(tab.launcherAt("#/play/classic"));
  tab.currentGame.value.session.steer(0, "up");
  tab.leaveGame();
  const data = JSON.parse(await exported(tab));
  expect(Object.keys(data.preferences)).toEqual(["lastPlayed"]);
  await tab.importData(
    JSON.stringify({ ...data, preferences: { "local.journal.bots.1": [], "event.token": "x" } }),
  );
  expect(Object.keys(browser.localStorage)).toEqual([
    "snakeyard.lastPlayed",
    "snakeyard.local.unfinished",
  ]);
});

test.each([{ twists: ["keys"] }, { carried: [{ file: "a.py", source: "\tx = 1\n" }] }])(
  "a level with %j travels whole, in an export that older releases refuse",
  async (twists) => {
    const plan = { ...blankPlan(), ...twists };
    const there = await openTab(newBrowser());
    there.addLevel(plan);
    const json = await exported(there);
    expect(JSON.parse(json).version).toBe(3);
    const here = await openTab(newBrowser());
    await here.importData(json);
    expect(here.ownLevels.value.map((level) => level.plan)).toEqual([plan]);
  },
);
