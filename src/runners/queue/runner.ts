import { setTimeout } from "node:timers/promises";
import { Queue, QueueEvents } from "bullmq";
import type { Job, Runner } from "../../arena/job.ts";
import { deserializeError } from "../../arena/serialized-error.ts";
import { connect, QUEUE_NAME } from "./connection.ts";
import type { JobResponse } from "./messages.ts";
import { PendingJobs } from "./pending-jobs.ts";

/** Enough to keep many workers busy, and few enough to lose little if this process dies. */
const GAMES_IN_FLIGHT = 64;
/** For a failure of the worker itself. A worker that dies is not counted. */
const ATTEMPTS = 5;
const KEPT = { age: 600, count: 1000 };
/** Redis can also lose jobs with no break in the connection, as by a flush or an eviction. */
const RECOVER_EVERY_MS = 5000;
/** For a server that has stopped answering. */
const CLOSE_WITHIN_MS = 2000;

/** Plays jobs on whichever `snakeyard worker` processes are connected to the same Redis. */
export async function connectQueue(url: string, note: (message: string) => void): Promise<Runner> {
  const connection = await connect(url, note);
  const defaultJobOptions = { attempts: ATTEMPTS, removeOnComplete: KEPT, removeOnFail: KEPT };
  const queue = new Queue<Job, JobResponse>(QUEUE_NAME, { connection, defaultJobOptions });
  const events = new QueueEvents(QUEUE_NAME, { connection });
  // The connection reports its own errors.
  queue.on("error", () => undefined);
  events.on("error", () => undefined);
  await events.waitUntilReady();
  if ((await queue.getWorkersCount()) === 0) {
    note(
      "No worker of this version is connected yet. Start one with: snakeyard worker --queue URL",
    );
  }

  const pending = new PendingJobs(queue, events, note);
  const recover = (): void => void pending.recover();
  const timer = setInterval(recover, RECOVER_EVERY_MS).unref();
  connection.on("ready", recover);
  return {
    capacity: GAMES_IN_FLIGHT,
    async run(job) {
      const response = await pending.submit(job);
      if ("report" in response) return response.report;
      throw deserializeError(response);
    },
    async close() {
      clearInterval(timer);
      const ids = pending.abandon();
      // A game that is being played can't be taken back, and its result simply expires.
      if (connection.status === "ready") {
        const removals = Promise.allSettled(ids.map((id) => queue.remove(id)));
        await Promise.race([removals, setTimeout(CLOSE_WITHIN_MS, null, { ref: false })]);
      }
      await Promise.all([events.close(), queue.close()]);
      connection.disconnect();
    },
  };
}
