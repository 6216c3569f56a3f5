import { resolveSetup } from "../../src/game/setup.ts";
import { Recording } from "../../src/replays/recording.ts";
import type { ReplayPlayer } from "../../src/replays/replay.ts";

/** The replay of a game in which nobody steers. By default it is Classic, and soon over. */
export function straightReplay({
  names = ["Zoë"],
  kind = "human",
  date = "2026-01-31T12:00:00.000Z",
  ...setup
}: { names?: string[]; kind?: ReplayPlayer["kind"]; date?: string } & Record<
  string,
  unknown
> = {}) {
  const recording = new Recording(
    resolveSetup({ mode: "classic", seed: 1, players: names.length, ...setup }),
  );
  while (!recording.game.over) recording.step([]);
  const players = names.map((name) => ({ name, kind }));
  return recording.toReplay({ date, durationMs: 1500, players });
}

/** A game on Classic's default leaderboard with this score. */
export function replayScoring(score: number, details = {}) {
  for (let seed = 0; ; seed++) {
    const replay = straightReplay({ ...details, seed });
    if (replay.players[0].score === score) return replay;
  }
}
