import type { Direction } from "../engine/types.ts";
import { type RunningGame, startGame } from "../game/game.ts";
import type { ResolvedSetup } from "../game/resolved-setup.ts";
import { resolveSetup } from "../game/setup.ts";
import type { TwistRecord } from "../game/twists/twist-program.ts";
import { withTwistRecords } from "../game/twists/twisted-setup.ts";
import type { GameMessage, StepMessage } from "../protocol/rooms/messages.ts";
import { movesAt, stepsIn } from "../replays/replay.ts";

export type ReplicaStart = Pick<GameMessage, "setup" | "moves" | "twistRecords">;
export type ReplicaStep = Pick<StepMessage, "moves" | "latecomers" | "twistRecords">;

/** The moves of a message that has a letter for each seat. */
export function movesOfLetters(letters: string): (Direction | null)[] {
  return movesAt(Array.from(letters), 0);
}

/** A copy of the server's game, made from its messages. It runs no code of a twist from a file. */
export class Replica {
  readonly setup: ResolvedSetup;
  readonly game: RunningGame;
  private readonly latecomers: number[];
  private readonly twistRecords: TwistRecord[];

  constructor({ setup, moves, twistRecords }: ReplicaStart) {
    const resolved = resolveSetup(setup);
    this.latecomers = [...(resolved.latecomers ?? [])];
    this.twistRecords = [...twistRecords];
    this.setup = withTwistRecords({ ...resolved, latecomers: this.latecomers }, this.twistRecords);
    this.game = startGame(this.setup);
    for (let step = 0, steps = stepsIn(moves); step < steps; step++) {
      this.game.step(movesAt(moves, step));
    }
  }

  step({ moves, latecomers = [], twistRecords = [] }: ReplicaStep): void {
    this.latecomers.push(...latecomers.map(() => this.game.turn + 1));
    this.twistRecords.push(...twistRecords);
    this.game.step(movesOfLetters(moves));
  }
}
