import type { Turn } from "../engine/types.ts";
import { withBotLimits } from "../game/bot-limits.ts";
import { startGame } from "../game/game.ts";
import type { ResolvedSetup } from "../game/resolved-setup.ts";
import { withTwistRecords } from "../game/twists/twisted-setup.ts";
import { listOf } from "../util/lists.ts";
import { seedAfter } from "./seeds.ts";

const GAMES = 3;

/**
 * The first turns of several games, so that one unlucky board does not decide about a bot. Twists
 * from files do nothing in them.
 * @param seat By default, each in turn.
 */
export function firstTurnsOf(given: ResolvedSetup, seat?: number): Turn[] {
  const setup = withTwistRecords(given);
  return listOf(GAMES, (game) =>
    startGame(withBotLimits({ ...setup, seed: seedAfter(setup.seed, game) })).observe(
      seat ?? game % setup.players,
    ),
  );
}
