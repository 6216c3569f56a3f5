/** The ways in which a game ends. Once one has set the winners, the step stops. */
import { startFlood } from "../engine/flood.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { Rule, State } from "../engine/state.ts";

export interface TurnLimits {
  maxTurns: number | null;
  stallTurns: number | null;
}

/** A snake that covers every floor cell has won. */
export const endOnFullBoard: Rule = (state) => {
  for (const player of state.players) {
    if (player.alive && fillsBoard(state, player)) {
      state.winners = [...(state.winners ?? []), player.index];
    }
  }
};

function fillsBoard({ board, floor }: State, player: SnakeState): boolean {
  if (player.length < floor.size) return false;
  // Length is not enough: segments may be stacked, or lie behind a one-way portal.
  const covered = startFlood(board);
  for (let segment = 0; segment < player.length; segment++) {
    const spot = player.body.at(segment);
    if (floor.has(spot)) covered.add(spot);
  }
  return covered.size === floor.size;
}

/** Play goes on while anybody lives. Of several the best scores win, dead or alive. */
export function endWhenAllAreDead(limits: TurnLimits): Rule {
  return (state) => {
    if (state.countLivingPlayers() > 0 && !isOutOfTurns(state, limits)) return;
    state.winners = state.players.length > 1 ? bestOf(state.players) : [];
  };
}

/** Play goes on while there is a contest. Only the living can win. */
export function endWithLastSurvivor(limits: TurnLimits): Rule {
  return (state) => {
    const fewestToPlayOn = Math.min(2, state.players.length);
    if (state.countLivingPlayers() >= fewestToPlayOn && !isOutOfTurns(state, limits)) return;
    state.winners = bestOf(state.players.filter((player) => player.alive));
  };
}

/** Play goes on while anybody lives. Only several that outlast a turn limit can have a winner. */
export function endWhenNobodyIsLeft(limits: TurnLimits): Rule {
  return (state) => {
    if (state.countLivingPlayers() > 0 && !isOutOfTurns(state, limits)) return;
    state.winners =
      state.players.length > 1 ? bestOf(state.players.filter((one) => one.alive)) : [];
  };
}

function isOutOfTurns(state: State, { maxTurns, stallTurns }: TurnLimits): boolean {
  return (
    (maxTurns !== null && state.turn >= maxTurns) ||
    (stallTurns !== null && state.stepsSinceMeal >= stallTurns)
  );
}

function bestOf(players: readonly SnakeState[]): number[] {
  const best = Math.max(...players.map((player) => player.score));
  return players.filter((player) => player.score === best).map((player) => player.index);
}
