import { describe, expect, test } from "vitest";
import { Random } from "../engine/random.ts";
import { builtInBotFactory } from "./built-in-bot.ts";
import { compare, describeComparison } from "./compare.ts";
import { playJob } from "./play-job.ts";

const runnerOf = (run, capacity = 1) => ({ capacity, run, close: async () => undefined });
const realGames = runnerOf((job) => playJob(job, async (name) => builtInBotFactory(name)));

const contest = (changes) => ({
  first: "a",
  second: "b",
  against: [],
  setup: { mode: "blockade", seed: 1 },
  maxGames: 1000,
  budget: 100,
  ...changes,
});

/** Duels that chance decides: first whether it is a draw, then whether "a" wins. */
function tossedGames(seed, { wins = 0.5, draws = 0, firstSeatWins = 0 }) {
  const random = Random.fromSeed(seed);
  return runnerOf(async ({ bots }) => {
    let winners = [bots.indexOf(random.fraction() < wins ? "a" : "b")];
    if (random.fraction() < draws) winners = [];
    if (random.fraction() < firstSeatWins) winners = [0];
    return { result: { winners } };
  });
}

async function trials(count, odds, maxGames) {
  const comparisons = [];
  for (let seed = 0; seed < count; seed++) {
    comparisons.push(await compare(contest({ maxGames }), tossedGames(seed, odds)));
  }
  return comparisons;
}

describe("in a seeded simulation", () => {
  test.each([{}, { draws: 0.6 }, { firstSeatWins: 0.5 }])(
    "equal players are told apart in at most 1 run of 20, with %j",
    async (odds) => {
      const comparisons = await trials(200, odds, 1000);
      expect(comparisons.filter(({ verdict }) => verdict !== "unclear").length).toBeLessThanOrEqual(
        10,
      );
    },
  );

  test("a gap of 100 Elo is found, and lies in the interval", async () => {
    const comparisons = await trials(100, { wins: 0.64 }, 1000);
    expect(new Set(comparisons.map(({ verdict }) => verdict))).toEqual(new Set(["first"]));
    const covered = comparisons.filter(({ eloLow, eloHigh }) => eloLow <= 100 && 100 <= eloHigh);
    expect(covered.length).toBeGreaterThanOrEqual(95);
  });

  test("a clean sweep ends early, with finite numbers", async () => {
    const [comparison] = await trials(1, { wins: 0 }, 1000);
    expect(comparison).toMatchObject({ verdict: "second", games: 16, elo: -607, eloLow: -1000 });
    expect(comparison.eloHigh).toBeLessThan(0);
  });
});

test.each([
  ["in duels", { setup: { mode: "blockade", seed: 1 } }],
  ["in a field", { setup: { mode: "blockade", seed: 1 }, against: ["greedy", "random"] }],
  ["alone", { setup: { mode: "portal", seed: 1, options: { maxTurns: 100 } } }],
])("careful is stronger than random within 100 games, %s", async (_, changes) => {
  const given = contest({ first: "careful", second: "random", maxGames: 100, ...changes });
  expect(await compare(given, realGames)).toMatchObject({ verdict: "first" });
});

test("a bot is found to be as strong as itself before the games run out", async () => {
  const comparison = await compare(contest({ first: "random", second: "random" }), realGames);
  expect(comparison).toMatchObject({ verdict: "unclear", elo: 0, eloLow: -20, eloHigh: 20 });
  expect(comparison.games).toBeLessThan(250);
});

test("the answer does not depend on which games end first", async () => {
  const given = contest({ first: "greedy", second: "random", maxGames: 60 });
  const jumbled = runnerOf(async (job) => {
    await new Promise((resolve) => setTimeout(resolve, (job.setup.seed * 7) % 5));
    return realGames.run(job);
  }, 5);
  expect(await compare(given, jumbled)).toEqual(await compare(given, realGames));
});

test("in a field both take the same seat on the same seed, and the seat goes round", async () => {
  const games = [];
  const noting = runnerOf((job) => {
    games.push(`${job.setup.seed}: ${job.bots.join(" ")}`);
    return realGames.run(job);
  });
  const bots = { first: "greedy", second: "careful", against: ["random"] };
  await compare(contest({ ...bots, maxGames: 5 }), noting);
  expect(games).toEqual([
    "1: greedy random",
    "1: careful random",
    "2: random greedy",
    "2: random careful",
  ]);
});

test("with more seats the two take them by turns, and any seat wins for its bot", async () => {
  const lineups = [];
  const lastSeatOfB = runnerOf(async ({ bots }) => {
    lineups.push(bots.join(""));
    return { result: { winners: [bots.lastIndexOf("b")] } };
  });
  const given = contest({ setup: { mode: "battlesnake", seed: 1, players: 4 } });
  expect(await compare(given, lastSeatOfB)).toMatchObject({ verdict: "second", games: 16 });
  expect(lineups.slice(0, 2)).toEqual(["abab", "baba"]);
});

test("a game that both bots have a share in winning is a draw", async () => {
  const shared = runnerOf(async ({ bots }) => ({
    result: { winners: [bots.indexOf("a"), bots.lastIndexOf("a"), bots.indexOf("b")] },
  }));
  const given = contest({ setup: { mode: "battlesnake", seed: 1, players: 4 } });
  expect(await compare(given, shared)).toMatchObject({ verdict: "unclear", elo: 0 });
});

test.each([
  ["first", 120, 5, 300, "A is stronger than B: +120 Elo (95% interval +5 to +300)"],
  [
    "second",
    -607,
    -1000,
    -9,
    "B is stronger than A: +607 Elo (95% interval +9 to +1000 or beyond)",
  ],
  ["unclear", 0, -20, 20, "A and B are about equally strong: 0 Elo (95% interval -20 to +20)"],
  [
    "unclear",
    -8,
    -60,
    41,
    "It is unclear whether A is stronger than B: -8 Elo (95% interval -60 to +41)",
  ],
])("describes %s at %i Elo", (verdict, elo, eloLow, eloHigh, sentence) => {
  const comparison = { verdict, games: 40, elo, eloLow, eloHigh };
  expect(describeComparison(comparison, "A", "B")).toBe(`${sentence} after 40 games.`);
});

test.each([
  ["surviving beats dying", { alive: true, turns: 50 }, { alive: false, turns: 90 }],
  ["a later death beats an earlier one", { alive: false, turns: 90 }, { alive: false, turns: 50 }],
  ["but points come first", { alive: false, turns: 50, score: 1 }, { alive: true, turns: 90 }],
])("alone, %s", async (_, a, b) => {
  const games = runnerOf(async ({ bots: [bot] }) => {
    const { turns, alive, score = 0 } = { a, b }[bot];
    return { result: { turns, winners: [], players: [{ alive, score }] } };
  });
  const given = contest({ setup: { mode: "classic", seed: 1, players: 1 } });
  expect(await compare(given, games)).toMatchObject({ verdict: "first" });
});
