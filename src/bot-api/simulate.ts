import type { Turn } from "../engine/types.ts";
import { gameFromTurn } from "../game/from-turn.ts";
import type { Game } from "../game/game.ts";

/**
 * A game to try moves in: the real rules, from this position. It has luck of its own, so new food
 * won't appear where it will in the real game. Null where the board is hidden.
 *
 * @example
 * const game = simulate(turn);
 * game?.step(["up"]);
 */
export function simulate(turn: Turn): Game | null {
  return turn.board && gameFromTurn(turn, turn.board, turn.turn);
}
