import type { PortableBot } from "../../arena/job.ts";
import type { BotInstance } from "../../arena/bot-instance.ts";
import { DEFAULT_BUDGET } from "../../bot-api/answer.ts";
import type { Seed } from "../../engine/random.ts";
import { inspectBot } from "./inspect-bot.ts";
import { workerEntrant } from "./worker-entrant.ts";

/**
 * Seats the built-in bot of that name, or the `source` of that file, on a web worker.
 * Rejects with a `BotLoadError` if it does not load.
 */
export async function seatWorkerBot(
  bot: string,
  { source, budget = DEFAULT_BUDGET }: { readonly source?: string; readonly budget?: number },
  seed: Seed,
  seat: number,
): Promise<BotInstance> {
  const portable: PortableBot =
    source === undefined
      ? { kind: "built-in", name: bot }
      : { kind: "sandboxed", file: bot, source };
  await inspectBot(portable);
  return workerEntrant(portable, budget).create(seed, seat);
}
