import { playJob } from "../../src/arena/play-job.ts";
import { portableBotFactory } from "../../src/arena/portable-bot.ts";
import { createGame } from "../../src/index.ts";
import { loadSandbox } from "../../src/runners/load-sandbox.ts";

export const SEED = "0123456789abcdef0123456789abcdef";

export const smallTurn = () =>
  createGame({ mode: "classic", seed: 1, options: { width: 11, height: 11 } }).observe(0);

export const load = async (source, file = "bot.ts") => (await loadSandbox()).load({ file, source });

/** What a bot answers in one game that shows it the same turn again and again. */
export async function answersOf(source, { turns = 1, budget = 100, seed = SEED, turn, file } = {}) {
  const player = (await load(source, file)).start(seed, budget);
  const answers = Array.from({ length: turns }, () => player.answer(turn ?? smallTurn()));
  player.leave();
  return answers;
}

export const answerOf = async (source, options) => (await answersOf(source, options))[0];

export const play = (job, sandbox = loadSandbox) =>
  playJob(
    job,
    (bot, budget) => portableBotFactory(bot, budget, sandbox),
    async (file) => (await sandbox()).loadTwist(file),
  );

export const pythonAnswersOf = (source, options) =>
  answersOf(source, { ...options, file: "bot.py" });

export const pythonAnswerOf = async (source, options) =>
  (await pythonAnswersOf(source, options))[0];
