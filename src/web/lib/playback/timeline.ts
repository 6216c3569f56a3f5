import { type Game, startGame } from "../../../game/game.ts";
import { isOut } from "../../../game/is-out.ts";
import type { ResolvedSetup } from "../../../game/resolved-setup.ts";
import { playThrough, recordedSetup } from "../../../replays/playback.ts";
import { movesAt, type Replay, stepsIn } from "../../../replays/replay.ts";
import { itemAt } from "../../../util/lists.ts";
import type { Scene } from "../board/scene.ts";
import { stillScene } from "../board/still-scene.ts";

/** More would cost memory on a large board, and fewer would cost time in a long game. */
const CHECKPOINTS = 200;
const MIN_STRIDE = 32;

export interface DeathMarker {
  turn: number;
  seat: number;
}

/** A past game in which any turn can be reached at once. Turns are counted from its start. */
export interface ReplaySource {
  readonly setup: ResolvedSetup;
  readonly turns: number;
  readonly deaths: readonly DeathMarker[];
  /** It is good until the next call. */
  gameAt(turn: number): Game;
  sceneAt(turn: number): Scene;
}

/** A given position may stand at any turn. Screens show the game's own numbers, as a bot sees them. */
export function firstTurnOf({ setup }: Pick<ReplaySource, "setup">): number {
  return setup.position?.turn ?? 0;
}

/** A replay's turns. Each is reached from the checkpoint before it. */
export class Timeline implements ReplaySource {
  readonly setup: ResolvedSetup;
  readonly turns: number;
  readonly deaths: DeathMarker[] = [];
  private readonly moves: readonly string[];
  private readonly stride: number;
  private readonly checkpoints: Game[] = [];
  private cursor: Game;

  constructor(replay: Pick<Replay, "setup" | "twistRecords"> & { moves: readonly string[] }) {
    this.setup = recordedSetup(replay);
    this.moves = replay.moves;
    this.stride = Math.max(MIN_STRIDE, Math.ceil(stepsIn(replay.moves) / CHECKPOINTS));
    this.cursor = startGame(this.setup);
    for (const game of playThrough(this.cursor, replay.moves)) {
      const turn = this.turnOf(game);
      if (turn % this.stride === 0) this.checkpoints.push(game.clone());
      for (const { type, snake } of game.events()) {
        // Where snakes come back, the deaths are too many to mark.
        if (type === "died" && isOut(itemAt(game.position().snakes, snake)))
          this.deaths.push({ turn, seat: snake });
      }
    }
    this.turns = this.turnOf(this.cursor);
  }

  gameAt(turn: number): Game {
    const behind = turn - this.turnOf(this.cursor);
    if (behind < 0 || behind > this.stride) {
      this.cursor = itemAt(this.checkpoints, Math.floor(turn / this.stride)).clone();
    }
    for (let step = this.turnOf(this.cursor); step < turn; step++) {
      this.cursor.step(movesAt(this.moves, step));
    }
    return this.cursor;
  }

  sceneAt(turn: number): Scene {
    return stillScene(this.gameAt(turn), this.setup);
  }

  private turnOf(game: Game): number {
    return game.turn - firstTurnOf(this);
  }
}
