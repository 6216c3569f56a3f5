import type { Direction } from "../engine/types.ts";
import type { RunningGame } from "../game/game.ts";
import type { ResolvedSetup } from "../game/resolved-setup.ts";

export interface DeathMarker {
  turn: number;
  /** Beyond the players' seats, it is the index of an enemy that a twist has killed. */
  seat: number;
}

/** A game in which any turn can be reached at once. Turns are counted from its start. */
export interface PastGame {
  readonly setup: ResolvedSetup;
  readonly turns: number;
  /** Of the snakes that are out for good. */
  readonly deaths: readonly DeathMarker[];
  /** It is good until the next call. */
  gameAt(turn: number): RunningGame;
  /** What each seat played from this turn. Null where it gave no move, or none is known. */
  movesAt(turn: number): (Direction | null)[];
}

/** A given position may stand at any turn. Screens show the game's own numbers, as a bot sees them. */
export function firstTurnOf({ setup }: Pick<PastGame, "setup">): number {
  return setup.position?.turn ?? 0;
}
