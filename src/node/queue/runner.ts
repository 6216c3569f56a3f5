import { type Job as QueuedJob, Queue, QueueEvents } from "bullmq";
import type { Job, Runner } from "../../arena/job.ts";
import { errorOf } from "../bots/failures.ts";
import { connect, QUEUE_NAME } from "./connection.ts";
import type { Outcome } from "./messages.ts";

/** Enough to keep many workers busy, and few enough to lose little if this process dies. */
const GAMES_IN_FLIGHT = 64;
/** For a failure of the worker itself. A worker that dies is not counted. */
const ATTEMPTS = 5;
const KEPT = { age: 600, count: 1000 };

/** Plays jobs on whichever `snakeyard worker` processes are connected to the same Redis. */
export async function connectQueue(url: string, note: (message: string) => void): Promise<Runner> {
  const connection = await connect(url, note);
  const defaultJobOptions = { attempts: ATTEMPTS, removeOnComplete: KEPT, removeOnFail: KEPT };
  const queue = new Queue<Job, Outcome>(QUEUE_NAME, { connection, defaultJobOptions });
  const events = new QueueEvents(QUEUE_NAME, { connection });
  // The connection reports its own troubles.
  for (const emitter of [queue, events]) emitter.setMaxListeners(0);
  queue.on("error", () => undefined);
  events.on("error", () => undefined);
  await events.waitUntilReady();
  if ((await queue.getWorkersCount()) === 0) {
    note(
      "No worker of this version is connected yet. Start one with: snakeyard worker --queue URL",
    );
  }

  const unfinished = new Set<QueuedJob<Job, Outcome>>();
  return {
    capacity: GAMES_IN_FLIGHT,
    async run(job) {
      const queued = await queue.add("game", job);
      unfinished.add(queued);
      const outcome = await queued
        .waitUntilFinished(events)
        .finally(() => unfinished.delete(queued));
      if ("report" in outcome) return outcome.report;
      throw errorOf(outcome);
    },
    async close() {
      // A game that is being played can't be taken back, and its result simply expires.
      if (connection.status === "ready")
        await Promise.allSettled([...unfinished].map((one) => one.remove()));
      await Promise.all([events.close(), queue.close()]);
      connection.disconnect();
    },
  };
}
