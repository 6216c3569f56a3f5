import { solver as bot } from "../src/bots/solver/index.ts";
import { Random } from "../src/engine/random.ts";
import { createGame } from "../src/index.ts";
import type { Benchmark, Row } from "./statistics.ts";

const BOARDS = [
  { side: 10, games: 1000 },
  { side: 30, games: 30 },
];

export const solver: Benchmark = {
  name: "solver",
  title: "The steps that solver takes to fill a board, and its CPU time with the game's own",
  run: () => Promise.resolve(BOARDS.map(({ side, games }) => measure(side, games))),
};

function measure(side: number, games: number): Row {
  const start = process.cpuUsage();
  const ends = Array.from({ length: games }, (_, seed) => play(side, seed));
  const { user, system } = process.cpuUsage(start);
  const total = ends.reduce((sum, { steps }) => sum + steps, 0);
  const mean = total / games;
  const variance = ends.reduce((sum, { steps }) => sum + (steps - mean) ** 2, 0) / (games - 1);
  return {
    board: `${side}×${side}`,
    games,
    "mean steps": Math.round(mean),
    "standard error": Number(Math.sqrt(variance / games).toFixed(1)),
    losses: ends.filter(({ won }) => !won).length,
    "ms a move": Number(((user + system) / 1000 / total).toFixed(3)),
  };
}

function play(side: number, seed: number): { steps: number; won: boolean } {
  const options = {
    width: side,
    height: side,
    startLength: 1,
    start: "random",
    tailIsSolid: true,
  } as const;
  // The limit that any game with a bot has, so that one which stalls ends as a loss.
  const stallTurns = 4 * side * side;
  const game = createGame({ mode: "classic", seed, options: { ...options, stallTurns } });
  const random = Random.fromSeed(seed);
  const move = bot.start(() => random.fraction());
  while (!game.over) game.step([move(game.observe(0))]);
  const { turn, winners } = game.position();
  return { steps: turn, won: winners.length > 0 };
}
