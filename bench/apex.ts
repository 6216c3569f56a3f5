import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { BuiltInBot } from "../src/bots/bot.ts";
import * as ownBots from "../src/bots/index.ts";
import { Random } from "../src/engine/random.ts";
import { type RunningGame, startGame } from "../src/game/game.ts";
import { resolveSetup, type Setup } from "../src/game/setup.ts";
import { itemAt, listOf } from "../src/util/lists.ts";
import { type Build, BUILDS, OUR_BUILD } from "./peers.ts";
import { type Benchmark, percentile, type Row } from "./statistics.ts";

/** The weights were tuned on lower ones. */
const FIRST_SEED = 10_000;

interface Contest {
  readonly name: string;
  readonly setup: Omit<Setup, "seed"> & { readonly players: number };
  /** Each seed is played from every seat. */
  readonly games: number;
}

const battlesnake = (players: number, options = {}): Contest["setup"] => ({
  mode: "battlesnake",
  players,
  options,
});
const briefly = { maxTurns: 400 };

const AGAINST_CAREFUL: readonly Contest[] = [
  { name: "Battlesnake duel", setup: battlesnake(2), games: 20 },
  { name: "Battlesnake, four", setup: battlesnake(4), games: 20 },
  { name: "Snail mode duel", setup: battlesnake(2, { map: "snail_mode" }), games: 20 },
  { name: "Duel with mines", setup: { ...battlesnake(2), twists: ["mines"] }, games: 20 },
  { name: "Blockade duel", setup: { mode: "blockade", players: 2 }, games: 20 },
  { name: "Brainy duel", setup: { mode: "brainy", players: 2 }, games: 20 },
  { name: "Classic duel", setup: { mode: "classic", players: 2, options: briefly }, games: 10 },
  { name: "Party of six", setup: { mode: "party", players: 6, options: briefly }, games: 12 },
];

const AGAINST_BASELINE: readonly Contest[] = [
  { name: "Standard duel", setup: battlesnake(2), games: 200 },
  { name: "Royale duel", setup: battlesnake(2, { ruleset: "royale" }), games: 200 },
  { name: "Standard, four", setup: battlesnake(4), games: 200 },
];

const AGAINST_EASIER: readonly Contest[] = [
  { name: "Battlesnake duel", setup: battlesnake(2), games: 100 },
  { name: "Battlesnake, four", setup: battlesnake(4), games: 100 },
  { name: "Blockade duel", setup: { mode: "blockade", players: 2 }, games: 100 },
];

const APEX = botIn(ownBots, "apex");
const CAREFUL = botIn(ownBots, "careful");

export const apex: Benchmark = {
  name: "apex",
  title: "apex against careful in every other seat (ms of CPU time for a move)",
  run: () => Promise.resolve(AGAINST_CAREFUL.map((contest) => play(contest, APEX, CAREFUL))),
};

export const apexBaseline: Benchmark = {
  name: "apex-baseline",
  title: "apex against the baseline's (ms of CPU time for a move)",
  async run() {
    const baseline = BUILDS.find((build) => build !== OUR_BUILD);
    if (!baseline) return [{ skipped: "Set BASELINE to another checkout." }];
    const rival = botIn(await botsOf(baseline), "apex");
    return AGAINST_BASELINE.map((contest) => play(contest, APEX, rival));
  },
};

export const apexLevels: Benchmark = {
  name: "apex-levels",
  title: "The % of games that careful, which never plans an attack, wins against the easier levels",
  async run() {
    const builds = await Promise.all(
      BUILDS.map(async (build) => [build.name, await botsOf(build)] as const),
    );
    return ["apex-easy", "apex-normal"].flatMap((level) =>
      AGAINST_EASIER.map((contest) => {
        const shares = builds.map(([name, bots]) => {
          return [name, play(contest, CAREFUL, botIn(bots, level))["won %"]] as const;
        });
        return { level, game: contest.name, ...Object.fromEntries(shares) };
      }),
    );
  },
};

/** From the source, as the first release's library has no way to make a bot. */
function botsOf({ dist }: Build): Promise<typeof ownBots> {
  const url = pathToFileURL(join(dist, "..", "src", "bots", "index.ts")).href;
  return import(url) as Promise<typeof ownBots>;
}

function botIn({ BUILT_IN_BOTS }: typeof ownBots, wanted: string): BuiltInBot {
  return itemAt(
    BUILT_IN_BOTS.filter(({ name }) => name === wanted),
    0,
  );
}

function play({ name, setup, games }: Contest, bot: BuiltInBot, rival: BuiltInBot): Row {
  const ours: Player = { bot, times: [] };
  const theirs: Player = { bot: rival, times: [] };
  let wins = 0;
  let draws = 0;
  for (let number = 0; number < games; number++) {
    const seed = FIRST_SEED + Math.floor(number / setup.players);
    const seat = number % setup.players;
    const game = startGame(resolveSetup({ ...setup, seed }));
    // To play on without that bot would change nothing.
    const isSettled = (): boolean => setup.mode === "battlesnake" && !game.isAlive(seat);
    const step = stepperOf(game, listOf(setup.players, () => theirs).with(seat, ours), seed);
    while (!game.over && !isSettled()) step();
    const { over, winners } = game.position();
    if (over && winners.length !== 1) draws++;
    else if (winners[0] === seat) wins++;
  }
  return {
    game: name,
    games,
    "won %": Math.round((1000 * wins) / games) / 10,
    draws,
    mean: tenths(meanOf(ours.times)),
    "99%": tenths(percentile(ours.times, 0.99)),
    worst: tenths(percentile(ours.times, 1)),
    "rival's mean": tenths(meanOf(theirs.times)),
    "rival's worst": tenths(percentile(theirs.times, 1)),
  };
}

interface Player {
  readonly bot: BuiltInBot;
  /** Of each of its moves. They include the threads that compile and collect garbage. */
  readonly times: number[];
}

function stepperOf(game: RunningGame, players: readonly Player[], seed: number): () => void {
  const seats = players.map(({ bot, times }, seat) => {
    const random = Random.fromSeed(seed * players.length + seat);
    return { move: bot.start(() => random.fraction()), times };
  });
  return () => {
    const moves = seats.map(({ move, times }, seat) => {
      if (!game.isAlive(seat)) return null;
      const turn = game.observe(seat);
      const before = process.cpuUsage();
      const direction = move(turn);
      const { user, system } = process.cpuUsage(before);
      times.push((user + system) / 1000);
      return direction;
    });
    game.step(moves);
  };
}

function meanOf(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample) / samples.length;
}

function tenths(figure: number): number {
  return Math.round(10 * figure) / 10;
}
