import { distinctNames } from "../arena/names.ts";
import { InputError } from "../util/errors.ts";
import type { Turn } from "../engine/types.ts";
import type { Bot } from "../runners/bot.ts";
import type { BotPool } from "../runners/pool.ts";
import { readBot } from "../runners/read-bot.ts";
import type { BotFlags } from "./flags.ts";

/** A `cmd:` program that was still running, with no answer, when its trial ended. */
export class LateProgramError extends InputError {}

export interface Field {
  readonly bots: readonly Bot[];
  /** As results show them, with namesakes numbered. */
  readonly names: readonly string[];
  readonly pool: BotPool;
}

/**
 * Lends a pool of threads to a command, once each of its bots is known to load.
 * @param firstTurns What the bot at an index is tried on, if it is a `cmd:` program.
 * @throws An `InputError` for the first bot that does not load, or answers none of its turns.
 */
export async function withBots<Result>(
  typed: readonly string[],
  { native, timeout, budget, jobs }: BotFlags,
  firstTurns: (index: number) => Turn[],
  use: (field: Field) => Result | Promise<Result>,
): Promise<Result> {
  const bots: Bot[] = [];
  for (const one of typed) bots.push(await readBot(one, { native: !!native, timeoutMs: timeout }));
  const { BotPool } = await import("../runners/pool.ts");
  const pool = new BotPool(jobs);
  try {
    const names: string[] = [];
    for (const [index, bot] of bots.entries()) {
      names.push(await pool.nameOf(bot, budget));
      const failure = await pool.tryCommand(bot, () => firstTurns(index));
      if (failure) throw new (failure.isLate ? LateProgramError : InputError)(failure.message);
    }
    return await use({ bots, names: distinctNames(names), pool });
  } finally {
    await pool.close();
  }
}
