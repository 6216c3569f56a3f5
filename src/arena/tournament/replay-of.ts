import type { StoredSetup } from "../../game/resolved-setup.ts";
import { shortName } from "../../replays/recording.ts";
import { type Replay, REPLAY_FORMAT, REPLAY_VERSION } from "../../replays/replay.ts";
import type { FinishedGame, SeatPlacing } from "./schedule.ts";

interface RecordedGame extends Pick<FinishedGame, "date" | "durationMs" | "seed" | "moves"> {
  readonly seats: readonly Pick<SeatPlacing, "bot" | "score" | "forfeit">[];
}

/**
 * Null for a game that was forfeited or void.
 * @param setup With the limits of a game among bots.
 */
export function replayOf(
  { date, durationMs, seed, seats, moves }: RecordedGame,
  setup: StoredSetup,
  nameOf: (bot: number) => string,
): Replay | null {
  if (!moves) return null;
  const players = seats
    .filter(({ forfeit }) => forfeit === undefined)
    .map(({ bot, score }) => ({ name: shortName(nameOf(bot)), kind: "bot" as const, score }));
  return {
    format: REPLAY_FORMAT,
    version: REPLAY_VERSION,
    date,
    durationMs,
    setup: { ...setup, seed, players: players.length },
    players,
    moves: [...moves],
  };
}
