import { playJob } from "../../src/arena/play-job.ts";
import { entrantOf } from "../../src/arena/portable-entrant.ts";
import { loadSandbox } from "../../src/node/sandbox-files.ts";

/** Plays each job on the test's own thread, in the real sandbox. */
export const threadRunner = {
  capacity: 1,
  run: (job) => playJob(job, (bot, budget) => entrantOf(bot, budget, loadSandbox)),
  close: async () => undefined,
};
