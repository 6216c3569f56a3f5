import pLimit from "p-limit";
import type { Runner } from "../../arena/job.ts";
import type { BotThread } from "./bot-thread.ts";
import { withThread } from "./spare-threads.ts";

const MOST_THREADS = 4;

/** Plays jobs on web workers, and leaves a core for the page. */
export function createRunner(): Runner {
  const capacity = Math.min(MOST_THREADS, Math.max(1, navigator.hardwareConcurrency - 1));
  const inTurn = pLimit(capacity);
  const busy = new Set<BotThread>();
  let isClosed = false;
  return {
    capacity,
    run: (job) =>
      inTurn(() => {
        if (isClosed) throw new Error("The game was stopped.");
        return withThread((thread) => {
          busy.add(thread);
          return thread.ask("play", job).finally(() => busy.delete(thread));
        });
      }),
    close() {
      isClosed = true;
      for (const thread of busy) thread.stop();
      return Promise.resolve();
    },
  };
}
