/** What moves cost in the sandbox. The units are counted, so only the last row varies. */
import { createGame, type Turn } from "../src/index.ts";
import { loadSandbox } from "../src/runners/load-sandbox.ts";
import { type Benchmark, percentile, rowsOf } from "./statistics.ts";

const SEED = "0".repeat(32);
const BUDGET = 100;
const RUNS = 5;
const TIMED_MOVES = 500;

const openingOf = (width: number, height: number): Turn =>
  createGame({ mode: "classic", seed: 1, options: { width, height } }).observe(0);

const SMALL = openingOf(11, 11);
const FLOOD = 'bot.reachableRoom(turn, "up")';

const MOVES: [title: string, work: string, turn?: Turn][] = [
  ["reads view.ahead", "turn.view.ahead"],
  ["reads board", "turn.board"],
  ["calls safeMoves", "bot.safeMoves(turn)"],
  ["calls simulate", "bot.simulate(turn)"],
  ["runs an empty loop 10,000 times", "for (let i = 0; i < 10000; i++);"],
  ["calls reachableRoom", FLOOD],
  [
    "clones and steps a simulation 100 times",
    'const game = bot.simulate(turn); for (let i = 0; i < 100; i++) game.clone().step(["up"])',
  ],
  ["calls reachableRoom on 48×32", FLOOD, openingOf(48, 32)],
];

export const sandbox: Benchmark = {
  name: "sandbox",
  title: "The units of work of a move, and the time of a unit",
  async run() {
    const figures: Record<string, number> = {};
    for (const [title, work, turn = SMALL] of MOVES) {
      // The first move also pays for what is set up once in a game.
      const [, second = NaN] = await unitsOf(work, turn, 2);
      figures[title] = second;
    }
    const times = [];
    for (let run = 0; run < RUNS; run++) times.push(await millisecondsPerUnit());
    return rowsOf({ ...figures, "ms of CPU time for a unit (median)": percentile(times, 0.5) });
  },
};

/** The work of each move of a bot that is shown the same turn again and again. */
async function unitsOf(work: string, turn: Turn, moves: number): Promise<number[]> {
  const source = `import * as bot from "snakeyard/bot";
    export function move(turn) { ${work}; return "up"; }`;
  const player = (await (await loadSandbox()).load({ file: "bot.js", source })).start(SEED, BUDGET);
  const answers = Array.from({ length: moves }, () => player.answer(turn));
  player.leave();
  return answers.map(({ fault, budget }) => {
    if (fault !== undefined || !budget) throw new Error(`${work} failed: ${fault}`);
    return budget.used;
  });
}

async function millisecondsPerUnit(): Promise<number> {
  const before = process.cpuUsage();
  const units = await unitsOf(FLOOD, SMALL, TIMED_MOVES);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / units.reduce((sum, used) => sum + used);
}
