import { Random, type Seed } from "../engine/random.ts";
import type { Position, Turn } from "../engine/types.ts";
import { modeNamed } from "../modes/index.ts";
import { loadPosition } from "./load-position.ts";
import { type Game, RunningGame } from "./game.ts";

/** The game as far as a bot can know it. It has no later levels, so leaving this one wins. */
export function gameFromTurn(turn: Turn, board: Position, seed: Seed): Game {
  const mode = modeNamed(turn.mode);
  const players = board.snakes.filter(({ role }) => role === "player").length;
  const setup = { mode, rules: mode.rules, seed, players, options: turn.options, levels: [] };
  const recipe = mode.recipe(setup.options, setup);
  const state = loadPosition(board, turn, recipe, Random.fromSeed(seed));
  state.level = board.level && { ...board.level };
  return new RunningGame(state, setup, recipe.step);
}
