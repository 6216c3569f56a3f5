import { answeringWith, type BotInstance } from "../src/arena/bot-instance.ts";
import { createBuiltInBot } from "../src/arena/built-in-bot.ts";
import { playGame } from "../src/arena/play-game.ts";
import { resolveSetup } from "../src/game/setup.ts";
import { type Benchmark, percentile, type Row } from "./statistics.ts";

const MODES = ["battlesnake", "blockade", "brainy"];
/** Each is played twice, with the seats swapped. */
const SEEDS = 100;

export const apex: Benchmark = {
  name: "apex",
  title: "Duels of apex against careful, with seats swapped (ms of CPU time for a move of apex)",
  async run() {
    const rows: Row[] = [];
    for (const mode of MODES) rows.push(await duelsIn(mode));
    return rows;
  },
};

async function duelsIn(mode: string): Promise<Row> {
  const times: number[] = [];
  let wins = 0;
  let draws = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    for (const ours of [0, 1]) {
      const seats = [0, 1].map((seat) =>
        seat === ours
          ? timed(createBuiltInBot("apex", seed, seat), times)
          : createBuiltInBot("careful", seed, seat),
      );
      const { result } = await playGame(resolveSetup({ mode, seed, players: 2 }), seats);
      if (result.winners.length !== 1) draws++;
      else if (result.winners[0] === ours) wins++;
    }
  }
  const games = 2 * SEEDS;
  const mean = times.reduce((sum, time) => sum + time) / times.length;
  return {
    mode,
    games,
    "won %": (100 * wins) / games,
    draws,
    mean: Number(mean.toFixed(1)),
    "99%": Number(percentile(times, 0.99).toFixed(1)),
    worst: Number(percentile(times, 1).toFixed(1)),
  };
}

function timed(seat: BotInstance, times: number[]): BotInstance {
  return answeringWith(seat, (turn) => {
    const before = process.cpuUsage();
    const answer = seat.answer(turn);
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
    return answer;
  });
}
