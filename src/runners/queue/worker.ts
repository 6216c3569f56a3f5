import { Worker } from "bullmq";
import type { Runner } from "../../arena/job.ts";
import { serializeJobError } from "../../arena/serialized-error.ts";
import { check } from "../../util/schema.ts";
import { connect, QUEUE_NAME } from "./connection.ts";
import { type JobResponse, jobSchema } from "./messages.ts";

/** A worker renews its lock on a game twice in this time. If it stops, the game goes to another. */
const LOCK_MS = 4000;
const STALLED_CHECK_MS = 1000;

/** Plays games from the queue for as long as the process lives. */
export async function joinQueue(
  url: string,
  runner: Runner,
  note: (message: string) => void,
  onPlayed: () => void,
): Promise<void> {
  const connection = await connect(url, note);
  const play = async ({ data }: { data: unknown }): Promise<JobResponse> => {
    try {
      return { report: await runner.run(check(jobSchema, data, "job")) };
    } catch (error) {
      return serializeJobError(error);
    }
  };
  const worker = new Worker<unknown, JobResponse>(QUEUE_NAME, play, {
    connection,
    concurrency: runner.capacity,
    lockDuration: LOCK_MS,
    stalledInterval: STALLED_CHECK_MS,
    // However many workers die under a game, it is never the game's fault.
    maxStalledCount: Number.MAX_SAFE_INTEGER,
  });
  worker.on("completed", onPlayed).on("error", () => undefined);
  await worker.waitUntilReady();
}
