import type { Direction } from "../../../engine/types.ts";
import { type RunningGame, startGame } from "../../../game/game.ts";
import type { StoredSetup } from "../../../game/resolved-setup.ts";
import { resolveSetup } from "../../../game/setup.ts";
import type { TwistLoader, TwistRecord } from "../../../game/twists/twist-program.ts";
import { withTwistsLoaded } from "../../../game/twists/twisted-setup.ts";
import { movesAt, stepsIn } from "../../../replays/replay.ts";

/** A worker's side of a `TwistMirror`: the page's game, but with its twists' code. */
export function mirrorGameApi(load: TwistLoader, onProgress: () => void): MirrorGameApi {
  let game: RunningGame | undefined;
  return {
    async openMirror(setup, moves) {
      game = startGame(await withTwistsLoaded(resolveSetup(setup), load));
      for (let step = 0; step < stepsIn(moves); step++) {
        game.step(movesAt(moves, step));
        onProgress();
      }
      return [...game.twistRecords];
    },

    stepMirror(moves) {
      if (!game) throw new Error("The worker holds no game.");
      const known = game.twistRecords.length;
      game.step(moves);
      return game.twistRecords.slice(known);
    },

    closeMirror() {
      game = undefined;
    },
  };
}

export interface MirrorGameApi {
  /** Starts a game, plays these moves, and gives all that the twists did. */
  openMirror: (setup: StoredSetup, moves: readonly string[]) => Promise<TwistRecord[]>;
  /** Gives what the twists did in this step. */
  stepMirror: (moves: readonly (Direction | null)[]) => TwistRecord[];
  closeMirror: () => void;
}
