import type { PortableBot } from "../../../arena/job.ts";
import { VoidGameError } from "../../../arena/void-game-error.ts";
import { storeSetup } from "../../../game/resolved-setup.ts";
import type { TwistFile, TwistInfo } from "../../../game/twists/twist-program.ts";
import {
  type GameSettings,
  seatsInFinal,
  setupOf,
} from "../../../protocol/competition/settings.ts";
import { BotPool } from "../../../runners/pool/bot-pool.ts";
import { BotLoadError } from "../../../sandbox/bot-errors.ts";
import { InputError } from "../../../util/errors.ts";
import { itemAt, listOf } from "../../../util/lists.ts";
import { checkTwistsIn, TwistProblemError } from "./twist-failure.ts";

/** By seat. Some live long and some die soon, as a room's bots do. */
const TRIAL_BOTS = ["careful", "greedy", "random"];
/** The same twists always get the same verdict. */
const TRIAL_SEED = 1;

/** Runs twists that are not yet accepted on a thread of their own, so that they hold nobody up. */
export class TwistChecker {
  private readonly pool = new BotPool(1);

  close(): Promise<void> {
    return this.pool.close();
  }

  /**
   * @param twist Its index among those that were sent.
   * @throws A `TwistProblemError` if it does not load.
   */
  async infoOf(file: Pick<TwistFile, "file" | "source">, twist?: number): Promise<TwistInfo> {
    try {
      return await this.pool.infoOf(file);
    } catch (error) {
      if (error instanceof VoidGameError)
        throw new TwistProblemError(`${file.file}: ${error.message}`, { twist });
      if (!(error instanceof InputError)) throw error;
      const line = error instanceof BotLoadError ? error.line : null;
      throw new TwistProblemError(error.message, { twist, line });
    }
  }

  /**
   * Plays a game as the ladder would, and one as the final would.
   * @throws A `TwistProblemError` if the twists fail in either.
   */
  async tryOut(game: GameSettings): Promise<void> {
    if (!game.twists) return;
    for (const seats of new Set([game.seats, seatsInFinal(game)])) {
      const bots = listOf(seats, (seat): PortableBot => {
        return { kind: "built-in", name: itemAt(TRIAL_BOTS, seat % TRIAL_BOTS.length) };
      });
      const setup = storeSetup(setupOf(game, seats, TRIAL_SEED));
      const report = await this.pool
        .run({ setup, bots, budget: game.budget, keepsMoves: true })
        .catch((error: unknown) => {
          if (!(error instanceof VoidGameError)) throw error;
          throw new TwistProblemError("A trial game with these twists could not be finished.");
        });
      checkTwistsIn(report, "a trial game");
    }
  }
}
