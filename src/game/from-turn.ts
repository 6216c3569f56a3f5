import { Random, type Seed } from "../engine/random.ts";
import { GameState } from "../engine/state.ts";
import type { Turn } from "../engine/types.ts";
import { modeNamed } from "../modes/index.ts";
import { levelProgress } from "../rules/common-fields.ts";
import { compileRecipe } from "./compile-recipe.ts";
import { RunningGame } from "./game.ts";
import { countPlayers, type GivenPosition } from "./given-position.ts";
import { loadBoard, loadPosition } from "./load-position.ts";
import { loadMemories, mixOfTurn } from "./twists/turn-twists.ts";

/** What a game is made from. A turn of the first release has no `rules`, which then means 1. */
export type TurnRules = Pick<Turn, "mode" | "options" | "width" | "height" | "edges"> &
  Partial<Pick<Turn, "rules" | "twists">>;

/**
 * The game as far as a bot can know it. It has no later levels, so leaving this one wins.
 * A turn that a bot may have changed must pass `checkTurn` first.
 */
export function gameFromTurn(turn: TurnRules, board: GivenPosition, seed: Seed): RunningGame {
  const { options, rules = 1 } = turn;
  const players = countPlayers(board);
  const twists = mixOfTurn(turn.twists);
  const setup = { mode: modeNamed(turn.mode), rules, seed, players, options, levels: [], twists };
  const { layout, tickMs, step } = compileRecipe(setup);
  const loaded = loadBoard(board, turn, layout.traits);
  const state = new GameState(layout, Random.fromSeed(seed), loaded, tickMs);
  if (board.level) state.set(levelProgress, { index: board.level.index ?? 0, eaten: 0, goal: 0 });
  loadPosition(state, board);
  if (twists) loadMemories(state, turn.twists ?? []);
  return new RunningGame(state, setup, step);
}
