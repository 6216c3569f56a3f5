/** The ways in which a game ends. Once one has set the winners, the step stops. */
import { startSearch } from "../engine/search-queue.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { EndReason, Rule, GameState } from "../engine/state.ts";

export interface TurnLimits {
  maxTurns: number | null;
  stallTurns: number | null;
}

/** A snake that covers every floor cell has won. */
export const endOnFullBoard: Rule = (state) => {
  for (const player of state.players) {
    if (player.alive && fillsBoard(state, player)) {
      state.end("full-board", [...(state.winners ?? []), player.index]);
    }
  }
};

function fillsBoard({ board, floor }: GameState, player: SnakeState): boolean {
  if (player.length < floor.size) return false;
  // Length is not enough: segments may be stacked, or lie behind a one-way portal.
  const covered = startSearch(board);
  for (let segment = 0; segment < player.length; segment++) {
    const spot = player.body.at(segment);
    if (floor.has(spot)) covered.add(spot);
  }
  return covered.size === floor.size;
}

/** Play goes on while anybody lives. Of several the best scores win, dead or alive. */
export function endWhenAllAreDead(limits: TurnLimits): Rule {
  return (state) => {
    const reason = endReasonOf(state, 1, limits);
    if (reason) state.end(reason, state.players.length > 1 ? bestOf(state.players) : []);
  };
}

/** Play goes on while there is a contest. Only the living can win. */
export function endWithLastSurvivor(limits: TurnLimits): Rule {
  return (state) => {
    const reason = endReasonOf(state, Math.min(2, state.players.length), limits);
    if (reason) state.end(reason, bestOfLiving(state));
  };
}

/** Play goes on while anybody lives. Only several that outlast a turn limit can have a winner. */
export function endWhenNobodyIsLeft(limits: TurnLimits): Rule {
  return (state) => {
    const reason = endReasonOf(state, 1, limits);
    if (reason) state.end(reason, state.players.length > 1 ? bestOfLiving(state) : []);
  };
}

/** Null while play goes on. */
function endReasonOf(
  state: GameState,
  fewestToPlayOn: number,
  { maxTurns, stallTurns }: TurnLimits,
): EndReason | null {
  const living = state.countLivingPlayers();
  if (living < fewestToPlayOn) return living === 0 ? "all-dead" : "last-survivor";
  if (maxTurns !== null && state.turn >= maxTurns) return "turn-limit";
  return stallTurns !== null && state.stepsSinceMeal >= stallTurns ? "stall-limit" : null;
}

function bestOfLiving({ players }: GameState): number[] {
  return bestOf(players.filter((player) => player.alive));
}

function bestOf(players: readonly SnakeState[]): number[] {
  const best = Math.max(...players.map((player) => player.score));
  return players.filter((player) => player.score === best).map((player) => player.index);
}
