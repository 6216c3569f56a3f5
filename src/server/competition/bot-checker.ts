import { VoidGameError } from "../../arena/void-game-error.ts";
import { type BotCode, botFileOf } from "../../protocol/competition/bot-code.ts";
import { COMPETITION_LIMITS } from "../../protocol/competition/limits.ts";
import type { LoadFailure } from "../../protocol/competition/participant.ts";
import { BotPool } from "../../runners/pool/bot-pool.ts";
import { BotLoadError } from "../../sandbox/bot-errors.ts";
import { CompetitionError } from "./competition-error.ts";

/** Loads submissions on a thread of their own, so that they neither wait for games nor block requests. */
export class BotChecker {
  private readonly pool = new BotPool(1);
  private waiting = 0;

  close(): Promise<void> {
    return this.pool.close();
  }

  /** Null if it loads. */
  async failureOf(code: BotCode): Promise<LoadFailure | null> {
    if (this.waiting >= COMPETITION_LIMITS.participants) {
      throw new CompetitionError(
        "busy",
        "The host is busy checking other bots. Try again in a moment.",
      );
    }
    this.waiting++;
    try {
      await this.pool.nameOf({ kind: "sandboxed", file: botFileOf(code), source: code.source }, 1);
      return null;
    } catch (error) {
      if (error instanceof BotLoadError)
        return { error: error.message, line: error.line, message: error.reason };
      if (!(error instanceof VoidGameError)) throw error;
      const message = "It could not be loaded in time.";
      return { error: message, line: null, message };
    } finally {
      this.waiting--;
    }
  }
}
