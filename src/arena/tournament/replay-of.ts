import { formatVersionFor, type StoredSetup } from "../../game/resolved-setup.ts";
import { resolveSetup } from "../../game/setup.ts";
import { shortName, withoutLogs } from "../../replays/recording.ts";
import { type Replay, REPLAY_FORMAT } from "../../replays/replay.ts";
import { memoize } from "../../util/memoize.ts";
import type { FinishedGame, SeatPlacing } from "./schedule.ts";

interface RecordedGame extends Pick<
  FinishedGame,
  "date" | "durationMs" | "seed" | "moves" | "twistRecords"
> {
  readonly seats: readonly Pick<SeatPlacing, "bot" | "score" | "forfeit">[];
}

/** A level may name twists too, and a tournament asks about one setup for all its games. */
const resolved = memoize((setup: StoredSetup) => resolveSetup(setup));

/**
 * Null for a game that was forfeited or void.
 * @param setup With the limits of a game among bots.
 */
export function replayOf(
  { date, durationMs, seed, seats, moves, twistRecords = [] }: RecordedGame,
  setup: StoredSetup,
  nameOf: (bot: number) => string,
): Replay | null {
  if (!moves) return null;
  const players = seats
    .filter(({ forfeit }) => forfeit === undefined)
    .map(({ bot, score }) => ({ name: shortName(nameOf(bot)), kind: "bot" as const, score }));
  const records = withoutLogs(twistRecords);
  return {
    format: REPLAY_FORMAT,
    version: formatVersionFor(resolved(setup)),
    date,
    durationMs,
    setup: { ...setup, seed, players: players.length },
    players,
    moves: [...moves],
    ...(records.length > 0 && { twistRecords: records }),
  };
}
