import { describe, expect, test, vi } from "vitest";
import { newBrowser, openTab } from "../../../../../test/support/browser-tabs.ts";
import { storeSetup } from "../../../../game/resolved-setup.ts";
import { resolveSetup } from "../../../../game/setup.ts";

const sessionIn = (tab) => tab.currentGame.value.session;

/** Lets frames pass until something is so. The bots' code may have to come first. */
async function runUntil(session, isDone) {
  for (let nowMs = 0; !isDone(); nowMs += 30) {
    session.frame(nowMs);
    if (!session.match.over && !session.match.botsAreReady()) await new Promise(setImmediate);
  }
}

/** Starts a game, and leaves it running after its first step. */
async function begin(tab, hash, direction = "up") {
  tab.launch(tab.launcherAt(hash));
  const session = sessionIn(tab);
  await runUntil(session, () => session.match.botsAreReady());
  session.steer(0, direction);
  return session;
}

const runToEnd = (session) => runUntil(session, () => session.match.over);
const hashesIn = (tab) => tab.unfinishedGames.value.map(({ hash }) => hash);
const humanScores = async (tab) => (await tab.localScores()).filter(({ human }) => human);

function browserWith(name, value) {
  const browser = newBrowser();
  browser.localStorage.setItem(`snakeyard.${name}`, JSON.stringify({ version: 1, value }));
  return browser;
}

test("a paused campaign outlives other games, its own practice and a reload", async () => {
  const browser = newBrowser();
  const tab = await openTab(browser);
  const campaign = tab.launcherAt("#/play/campaign");
  const { match } = await begin(tab, campaign.hash);
  tab.leaveGame();
  await begin(tab, "#/play/classic");
  tab.leaveGame();
  tab.choosePractice(campaign.hash, campaign.levels[0]);
  await begin(tab, campaign.hash);
  tab.leaveGame();

  const later = await openTab(browser);
  expect(hashesIn(later)).toEqual(["#/play/campaign", "#/play/classic", "#/play/campaign"]);
  const again = later.launcherAt(campaign.hash);
  expect(again.practice.value.name).toBe(campaign.levels[0].name);
  expect(later.unfinishedLike(again.plan(), campaign.hash).plan.unranked).toBe(true);
  expect(later.unfinishedLike(again.plan(false), campaign.hash).plan.setup.seed).toBe(
    match.plan.setup.seed,
  );
});

test("the first release's one unfinished game is taken over once", async () => {
  const setup = storeSetup(resolveSetup({ mode: "classic", seed: 5 }));
  const past = { moves: ["uu"], durationMs: 270 };
  const browser = browserWith("unfinished", {
    hash: "#/play/classic",
    setup,
    participants: [{ name: "Ada" }],
    past,
  });
  await openTab(browser);
  const tab = await openTab(browser);
  expect(hashesIn(tab)).toEqual(["#/play/classic"]);
  tab.resumeFrom(tab.unfinishedGames.value[0]);
  expect(sessionIn(tab).past).toMatchObject(past);
});

describe("a game that two tabs have", () => {
  async function twoTabs() {
    const browser = newBrowser();
    const first = await openTab(browser);
    const session = await begin(first, "#/play/classic");
    session.pause();
    return { browser, first, session, second: await openTab(browser) };
  }

  test("leaves the first when the second resumes it", async () => {
    const { first, second } = await twoTabs();
    second.resumeFrom(second.unfinishedGames.value[0]);
    await first.hearOfOtherTabs();
    expect(first.currentGame.value).toBeNull();
    expect(first.notices.value[0].text).toContain("in another tab");
    expect(hashesIn(first)).toHaveLength(1);
  });

  test("is ranked once, even if the first never hears of that", async () => {
    const { first, session, second } = await twoTabs();
    second.resumeFrom(second.unfinishedGames.value[0]);
    sessionIn(second).steer(0, "left");
    await runToEnd(sessionIn(second));
    await vi.waitFor(() => expect(hashesIn(second)).toEqual([]));
    session.resume();
    await runToEnd(session);
    expect(first.currentGame.value).toBeNull();
    expect(await humanScores(first)).toHaveLength(1);
  });

  test("can't be resumed from a list that is out of date", async () => {
    const { browser, second } = await twoTabs();
    const third = await openTab(browser);
    const [offered] = third.unfinishedGames.value;
    second.resumeFrom(second.unfinishedGames.value[0]);
    third.resumeFrom(offered);
    expect(third.currentGame.value).toBeNull();
  });
});

describe("a person who dies while a bot plays on", () => {
  async function died() {
    const browser = browserWith("mode.classic", {
      seats: ["person", "careful"],
      options: { maxTurns: 300 },
    });
    const tab = await openTab(browser);
    const session = await begin(tab, "#/play/classic", "down");
    await runUntil(session, () => !session.hasLivingPeople);
    const { playedMs } = session;
    await runUntil(session, () => session.match.recording.game.turn >= 40);
    return { browser, tab, playedMs };
  }

  test.each(["leaveGame", "playAgain", "reload"])(
    "keeps their score and their own time after %s",
    async (action) => {
      const { browser, tab, playedMs } = await died();
      const after = action === "reload" ? await openTab(browser) : tab;
      after[action === "reload" ? "finishSettledGames" : action]();
      await vi.waitFor(() => expect(hashesIn(after)).toEqual([]), 60_000);

      const [score, ...others] = await humanScores(after);
      expect([score.durationMs, others]).toEqual([playedMs, []]);
      expect(score.board).not.toBeNull();
      expect((await after.localReplay(score.id)).moves[1]).toMatch(/^[udlr]{300}$/);
    },
  );
});

test("of two people, each row has its own time", async () => {
  const tab = await openTab(
    browserWith("mode.classic", { seats: ["person", "person"], options: { foodCount: 0 } }),
  );
  const session = await begin(tab, "#/play/classic", "down");
  await runToEnd(session);
  await vi.waitFor(() => expect(hashesIn(tab)).toEqual([]));
  const steps = session.match.tallies.map(({ diedOnTurn }) => diedOnTurn - 1);
  expect(steps[0]).toBeLessThan(steps[1]);
  expect((await humanScores(tab)).map(({ durationMs }) => Math.round(durationMs / 135))).toEqual(
    steps,
  );
});

test.each(["#/daily", "#/play/classic?seed=1"])(
  "the same moves at %s make a second game",
  async (hash) => {
    const tab = await openTab(newBrowser());
    vi.setSystemTime("2026-03-14T12:00:00Z");
    const replays = [];
    for (let games = 1; games <= 2; games++) {
      const session = await begin(tab, hash);
      await runToEnd(session);
      replays.push(session.replay.value);
      await vi.waitFor(async () => expect(await humanScores(tab)).toHaveLength(games));
    }
    vi.useRealTimers();
    expect(replays[1].moves).toEqual(replays[0].moves);
    expect(await tab.storeGame(replays[1], resolveSetup(replays[1].setup))).toBe("known");
  },
);

test("no step is played against a bot that can't be fetched", async () => {
  const tab = await openTab(newBrowser());
  vi.doMock("../../../../arena/built-in-bot.ts", () => {
    throw new Error("The server is down.");
  });
  tab.launch(tab.launcherAt("#/play/blockade"));
  const session = sessionIn(tab);
  session.steer(0, "up");
  await runUntil(session, () => session.phase.value === "failed");
  vi.doUnmock("../../../../arena/built-in-bot.ts");
  expect(session.match.failure).toMatch(/^Careful could not be fetched/);
  expect(session.match.recording.moves).toEqual(["", ""]);
});
