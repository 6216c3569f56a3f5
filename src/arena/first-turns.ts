import type { Turn } from "../engine/types.ts";
import { withBotLimits } from "../game/bot-limits.ts";
import { startGame } from "../game/game.ts";
import type { ResolvedSetup } from "../game/resolved-setup.ts";
import { listOf } from "../util/lists.ts";
import { seedAfter } from "./seeds.ts";

const GAMES = 3;

/**
 * The first turns of several games, so that one unlucky board does not decide about a bot.
 * @param seat By default, each in turn.
 */
export function firstTurnsOf(setup: ResolvedSetup, seat?: number): Turn[] {
  return listOf(GAMES, (game) =>
    startGame(withBotLimits({ ...setup, seed: seedAfter(setup.seed, game) })).observe(
      seat ?? game % setup.players,
    ),
  );
}
