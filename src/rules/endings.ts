/** The ways in which a game ends. Once one has set the winners, the step stops. */
import { gameField } from "../engine/fields.ts";
import { limit, type ValuesOf } from "../engine/option.ts";
import { type Rule, withState } from "../engine/rule.ts";
import { startSearch } from "../engine/search-queue.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { EndReason, GameState } from "../engine/state.ts";
import { countSchema } from "../util/schema.ts";

/** The most steps that a game can be set to last, and that a replay can hold. */
export const MAX_TURNS = 1_000_000;

export const limitOptions = {
  maxTurns: limit("Turn limit", MAX_TURNS, "The game ends after so many steps."),
  stallTurns: limit(
    "Stall limit",
    MAX_TURNS,
    "The game ends after so many steps in which nobody ate.",
  ),
};

/** Both limits, switched off. */
export const NO_TURN_LIMITS = {
  maxTurns: limitOptions.maxTurns(null),
  stallTurns: limitOptions.stallTurns(null),
};

export type TurnLimits = ValuesOf<typeof limitOptions>;

const stepsSinceMeal = gameField({
  name: "stepsSinceMeal",
  schema: countSchema,
  initial: 0,
  visibility: "private",
});

/** A snake that covers every floor cell has won. */
export const endOnFullBoard: Rule = (state) => {
  for (const player of state.living) {
    if (fillsBoard(state, player)) {
      state.end("full-board", [...(state.winners ?? []), player.index]);
    }
  }
};

function fillsBoard({ board, floor }: GameState, player: SnakeState): boolean {
  if (player.length < floor.size) return false;
  // Length is not enough: segments may be stacked, or lie behind a one-way portal.
  const covered = startSearch(board);
  for (const at of player.body.toArray()) if (floor.has(at)) covered.add(at);
  return covered.size === floor.size;
}

/** Play goes on while anybody lives. Of several the best scores win, dead or alive. */
export function endWhenAllAreDead(limits: TurnLimits): Rule {
  return ending(1, limits, ({ players }) => (players.length > 1 ? players : []));
}

/** Play goes on while there is a contest. Only the living can win. */
export function endWithLastSurvivor(limits: TurnLimits): Rule {
  return ending(2, limits, (state) => state.living);
}

/** Play goes on while anybody lives. Only several that outlast a turn limit can have a winner. */
export function endWhenNobodyIsLeft(limits: TurnLimits): Rule {
  return ending(1, limits, (state) => (state.players.length > 1 ? state.living : []));
}

/** @param candidates The best scores among these win. */
export function ending(
  minAlive: number,
  limits: TurnLimits,
  candidates: (state: GameState) => readonly SnakeState[],
): Rule {
  return withState([stepsSinceMeal], (state) => {
    state.set(stepsSinceMeal, state.hasMeal ? 0 : state.get(stepsSinceMeal) + 1);
    const reason = endReasonOf(state, minAlive, limits);
    if (reason) state.end(reason, bestOf(candidates(state)));
  });
}

/** Null while play goes on. */
function endReasonOf(
  state: GameState,
  minAlive: number,
  { maxTurns, stallTurns }: TurnLimits,
): EndReason | null {
  const alive = state.living.length;
  if (alive < Math.min(minAlive, state.players.length)) return alive ? "last-survivor" : "all-dead";
  if (maxTurns !== null && state.turn >= maxTurns) return "turn-limit";
  return stallTurns !== null && state.get(stepsSinceMeal) >= stallTurns ? "stall-limit" : null;
}

export function bestOf(players: readonly SnakeState[]): number[] {
  const best = Math.max(...players.map((player) => player.score));
  return players.filter((player) => player.score === best).map((player) => player.index);
}
