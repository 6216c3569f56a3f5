import type { SnakeState } from "../engine/snake.ts";
import type { Cell, GameEvent } from "../engine/types.ts";
import type { GameState } from "../engine/state.ts";
import { describePosition } from "./describe.ts";
import { type ResolvedSetup, storeSetup } from "./setup.ts";

export const FORMAT = "snakeyard-game";
export const VERSION = 1;

/** A game in progress as JSON data, for `restoreGame`. The rest of its fields are not public. */
export interface SavedGame {
  readonly format: typeof FORMAT;
  readonly version: number;
}

/** What decides the rest of a game, or is told to bots, but is no part of a position. */
export interface Unseen {
  random: number[];
  origins: Cell[];
  stepsSinceMeal: number;
  foodDue: number;
  boostDue: boolean;
  snakes: Pick<SnakeState, "hitWall" | "bitten" | "straightSteps">[];
  events: GameEvent[];
}

/** A saved game is a setup that starts from the present position, and what that does not show. */
export function saveGame(state: GameState, setup: ResolvedSetup): SavedGame {
  const unseen: Unseen = {
    random: [...state.random.words()],
    origins: state.origins.map((spot) => state.board.cellOf(spot)),
    stepsSinceMeal: state.stepsSinceMeal,
    foodDue: state.foodDue,
    boostDue: state.boostDue,
    snakes: state.snakes.map(({ hitWall, bitten, straightSteps }) => ({
      hitWall,
      bitten,
      straightSteps,
    })),
    events: state.events.list(),
  };
  const stored = storeSetup({ ...setup, position: describePosition(state) });
  const saved = { format: FORMAT, version: VERSION, setup: stored, unseen } as const;
  return saved;
}
