import { firstTurnsOf } from "../../arena/first-turns.ts";
import { VoidGameError } from "../../arena/void-game-error.ts";
import { whyNoRequest } from "../../battlesnake/requests.ts";
import { type BotCode, botFileOf } from "../../protocol/competition/bot-code.ts";
import { COMPETITION_LIMITS } from "../../protocol/competition/limits.ts";
import type { LoadFailure } from "../../protocol/competition/participant.ts";
import { type GameSettings, setupOf } from "../../protocol/competition/settings.ts";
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

  /** Null if it loads, and can play this game. */
  async failureOf(code: BotCode, game: GameSettings): Promise<LoadFailure | null> {
    if (this.waiting >= COMPETITION_LIMITS.participants) {
      throw new CompetitionError(
        "busy",
        "The host is busy checking other bots. Try again in a moment.",
      );
    }
    this.waiting++;
    try {
      const bot = { kind: "sandboxed", file: botFileOf(code), source: code.source } as const;
      const { info } = await this.pool.describe(bot, 1);
      if (!info || firstTurnsOf(setupOf(game, game.seats, 0)).every((turn) => !whyNoRequest(turn)))
        return null;
      const message =
        "This bot is a Battlesnake, which plays only the mode Battlesnake, without twists. This event's game is another.";
      return { error: message, line: null, message };
    } catch (error) {
      if (error instanceof BotLoadError)
        return { error: error.message, line: error.line, message: error.reason };
      if (!(error instanceof VoidGameError)) throw error;
      return { error: error.message, line: null, message: error.message };
    } finally {
      this.waiting--;
    }
  }
}
