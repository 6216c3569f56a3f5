import pLimit from "p-limit";
import type { Runner } from "../../../arena/job.ts";
import type { BotWorkerClient } from "./bot-worker-client.ts";
import { withWorker } from "./worker-pool.ts";

const MAX_WORKERS = 4;

/** Plays jobs on web workers, and leaves a core for the page. */
export function createRunner(): Runner {
  const capacity = Math.min(MAX_WORKERS, Math.max(1, navigator.hardwareConcurrency - 1));
  const limit = pLimit(capacity);
  const busy = new Set<BotWorkerClient>();
  let isClosed = false;
  return {
    capacity,
    run: (job) =>
      limit(() => {
        if (isClosed) throw new Error("The game was stopped.");
        return withWorker((client) => {
          busy.add(client);
          return client
            .prepareFor([...job.bots, ...(job.setup.twists ?? [])])
            .then(() => client.call((worker) => worker.play(job)))
            .finally(() => busy.delete(client));
        });
      }),
    close() {
      isClosed = true;
      for (const client of busy) client.stop();
      return Promise.resolve();
    },
  };
}
