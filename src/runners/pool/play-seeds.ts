import { inOrder } from "../../arena/in-order.ts";
import type { GameReport, Job } from "../../arena/job.ts";
import { jobAfter } from "../../arena/seeds.ts";
import { VoidGameError } from "../../arena/void-game-error.ts";
import { listOf } from "../../util/lists.ts";
import type { BotSpec } from "../bot-spec.ts";
import type { BotPool } from "./bot-pool.ts";

/** Enough for the other threads to stay busy while the results wait for one long task. */
const TASKS_AHEAD_PER_THREAD = 8;
/** Handing a task to a thread costs as much as a quick game, so quick games go in a series. */
const TASK_MS = 25;
const MAX_SERIES = 100;

type ReportOrVoid = GameReport | VoidGameError;

/** Plays a job on its seed and those after it, and gives the games in that order. */
export async function* playSeeds(
  pool: BotPool,
  job: Job<BotSpec>,
  games: number,
): AsyncGenerator<ReportOrVoid> {
  let started = 0;
  let length = 1;
  const playNext = async (): Promise<ReportOrVoid[]> => {
    const [first, count] = [started, Math.min(length, games - started)];
    started += count;
    if (count === 0) return [];
    const series = await pool.runSeries(jobAfter(job, first), count).catch(ifVoid);
    if (!(series instanceof VoidGameError)) {
      length = Math.min(MAX_SERIES, 2 * length, Math.ceil((TASK_MS * count) / series.ms));
      return series.reports;
    }
    if (count === 1) return [series];
    // As a task of its own, a game is retried after its worker crashes.
    length = 1;
    return Promise.all(
      listOf(count, (index) => pool.run(jobAfter(job, first + index)).catch(ifVoid)),
    );
  };

  for await (const played of inOrder(games, pool.capacity * TASKS_AHEAD_PER_THREAD, playNext)) {
    if (played.length === 0) return;
    yield* played;
  }
}

function ifVoid(error: unknown): VoidGameError {
  if (error instanceof VoidGameError) return error;
  throw error;
}
