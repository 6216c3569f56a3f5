import { playJob } from "../../src/arena/play-job.ts";
import { portableBotFactory } from "../../src/arena/portable-bot.ts";
import { loadSandbox } from "../../src/runners/load-sandbox.ts";

/** Plays each job on the test's own thread, in the real sandbox. */
export const inProcessRunner = {
  capacity: 1,
  run: (job) =>
    playJob(
      job,
      (bot, budget) => portableBotFactory(bot, budget, loadSandbox),
      async (file) => (await loadSandbox()).loadTwist(file),
    ),
  close: async () => undefined,
};
