import { type Game, startGame } from "./game.ts";
import { resolveSetup, type Setup } from "./setup.ts";

/**
 * Starts a game.
 * @throws An error that names the faulty field of the setup and what it accepts.
 */
export function createGame<const ModeName extends string>(setup: Setup<ModeName>): Game {
  return startGame(resolveSetup(setup));
}
