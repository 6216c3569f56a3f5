import { distinctNames } from "../arena/names.ts";
import type { Bot } from "../node/bots/bot.ts";
import type { BotPool } from "../node/bots/pool.ts";
import { readBot } from "../node/bots/read-bot.ts";
import type { BotFlags } from "./flags.ts";

export interface Field {
  readonly bots: readonly Bot[];
  /** As results show them, with namesakes numbered. */
  readonly names: readonly string[];
  readonly pool: BotPool;
}

/**
 * Lends a pool of threads to a command, once each of its bots is known to load.
 * @throws An `InputError` for the first bot that does not.
 */
export async function withBots<Result>(
  typed: readonly string[],
  { native, timeout, budget, jobs }: BotFlags,
  use: (field: Field) => Result | Promise<Result>,
): Promise<Result> {
  const bots: Bot[] = [];
  for (const one of typed) bots.push(await readBot(one, { native: !!native, timeoutMs: timeout }));
  const { BotPool } = await import("../node/bots/pool.ts");
  const pool = new BotPool(jobs);
  try {
    const names: string[] = [];
    for (const bot of bots) names.push(await pool.nameOf(bot, budget));
    return await use({ bots, names: distinctNames(names), pool });
  } finally {
    await pool.close();
  }
}
