import { isDirection } from "../engine/directions.ts";
import type { Direction } from "../engine/types.ts";
import { type RunningGame, startGame } from "../game/game.ts";
import {
  countSeats,
  formatVersionFor,
  type ResolvedSetup,
  storeSetup,
} from "../game/resolved-setup.ts";
import type { TwistRecord } from "../game/twists/twist-program.ts";
import { itemAt, listOf } from "../util/lists.ts";
import {
  letterOf,
  MAX_NAME_LENGTH,
  type Replay,
  REPLAY_FORMAT,
  type ReplayPlayer,
} from "./replay.ts";

/** What a replay says beyond the game itself. */
export interface ReplayDetails extends Pick<Replay, "date" | "durationMs" | "daily" | "attempt"> {
  players: readonly Omit<ReplayPlayer, "score">[];
  unranked?: boolean;
}

/** A game that records its moves. People and bots alike play through it. */
export class Recording {
  readonly setup: ResolvedSetup;
  /** For looking at. Steps go through `Recording.step`. */
  readonly game: Omit<RunningGame, "step">;
  private readonly running: RunningGame;
  private readonly letters: string[];

  constructor(setup: ResolvedSetup) {
    this.setup = setup;
    this.game = this.running = startGame(setup);
    this.letters = listOf(countSeats(setup), () => "");
  }

  /** For each seat, a letter for each step so far. */
  get moves(): string[] {
    return [...this.letters];
  }

  step(moves: readonly (Direction | null)[]): void {
    const { letters, running } = this;
    if (running.over) return;
    while (letters.length < countSeats(this.setup))
      letters.push(letterOf(null).repeat(running.turn));
    for (let seat = 0; seat < letters.length; seat++) {
      const move = moves[seat];
      const counts = isDirection(move) && running.isAlive(seat);
      letters[seat] = itemAt(letters, seat) + letterOf(counts ? move : null);
    }
    running.step(moves);
  }

  toReplay({ date, durationMs, players, unranked, daily, attempt }: ReplayDetails): Replay {
    const { snakes, twistFailure } = this.game.position();
    const twistRecords = withoutLogs(this.game.twistRecords);
    return {
      format: REPLAY_FORMAT,
      version: formatVersionFor(this.setup),
      date,
      durationMs: Math.round(durationMs),
      setup: storeSetup(this.setup),
      players: players.map(({ name, kind, durationMs: ownMs }, seat) => ({
        name: shortName(name),
        kind,
        score: itemAt(snakes, seat).score,
        ...(ownMs !== undefined && { durationMs: Math.round(ownMs) }),
      })),
      moves: this.moves,
      ...(twistRecords.length > 0 && { twistRecords }),
      ...((unranked === true || twistFailure) && { unranked: true }),
      ...(daily !== undefined && { daily }),
      ...(attempt !== undefined && { attempt }),
    };
  }
}

/** Records as a replay keeps them. */
export function withoutLogs(records: readonly TwistRecord[]): TwistRecord[] {
  return records.flatMap(({ turn, twist, hook, actions, failure }) =>
    actions.length > 0 || failure
      ? [{ turn, twist, hook, actions, ...(failure && { failure }) }]
      : [],
  );
}

/** Cuts a name to what a replay can hold, and never through the middle of a character. */
export function shortName(name: string): string {
  return name.slice(0, MAX_NAME_LENGTH).replace(/[\uD800-\uDBFF]$/, "");
}
