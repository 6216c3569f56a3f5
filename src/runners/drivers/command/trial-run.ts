/** Finds out, before any game, whether a `cmd:` program can play at all. */
import type { Turn } from "../../../engine/types.ts";
import { InputError } from "../../../util/errors.ts";
import { linesOf } from "../../../util/text.ts";
import type { CommandBot } from "../../bot-spec.ts";
import type { WorkerMonitor } from "../../worker-monitor.ts";
import { CommandBotInstance } from "./command-bot.ts";

/** The cause is at the end of a traceback, and at the start of a compiler's errors. */
const SHOWN_LINES = { first: 10, last: 20 };

export interface FailedTrial {
  /** Names the command, and ends with what the program printed. */
  readonly message: string;
  /** It was still running, so a longer time-out might have done. */
  readonly isLate: boolean;
}

/**
 * Starts the program afresh for each turn, until it answers one. A wrong or a late answer will do,
 * since in a game that is only a fault.
 * @returns Null if it answered.
 * @throws An `InputError` if the program can't be started.
 */
export async function tryCommand(
  bot: CommandBot,
  firstTurns: readonly Turn[],
  monitor: WorkerMonitor,
): Promise<FailedTrial | null> {
  let failure: FailedTrial | null = null;
  for (const turn of firstTurns) {
    const latest = await tryTurn(bot, turn, monitor);
    if (latest === null) return null;
    failure ??= latest;
    // Another turn would take as long again.
    if (latest.isLate) break;
  }
  return failure;
}

async function tryTurn(
  bot: CommandBot,
  turn: Turn,
  monitor: WorkerMonitor,
): Promise<FailedTrial | null> {
  const instance = new CommandBotInstance("", bot, 0, monitor);
  const { process } = instance;
  try {
    // As in a game, turns keep coming until it catches up or is stopped.
    while (process.stopReason === null) {
      monitor.heartbeat();
      await instance.answer(turn);
      // Other words from a program that has then exited are its error, and no answer.
      if (instance.hasMoved || (instance.hasAnswered && process.isRunning)) return null;
    }
    const printed = excerptOf(instance.transcript);
    if (process.startError !== null) {
      throw new InputError(
        `Can't start ${JSON.stringify(bot.program)}: ${process.startError}.${printed}`,
      );
    }
    const command = JSON.stringify([bot.program, ...bot.args].join(" "));
    const cause = instance.wasTooSlow
      ? "It must read a line, print a move and flush its output. If it is only slow, raise --timeout."
      : process.stopReason;
    return {
      message: `The command ${command} did not answer a first turn. ${cause}${printed}`,
      isLate: instance.wasTooSlow,
    };
  } finally {
    // Its input is not ended first, or a bot that keeps records would count this as a game.
    process.end("The trial is over.");
  }
}

function excerptOf(transcript: string): string {
  if (transcript.trim() === "") return "";
  const lines = linesOf(transcript.trimEnd());
  const { first, last } = SHOWN_LINES;
  if (lines.length > first + last) lines.splice(first, lines.length - first - last, "…");
  return [" It printed:", ...lines].join("\n  ");
}
