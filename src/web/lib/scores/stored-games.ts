/** The finished games that this browser holds. */
import type { ResolvedSetup } from "../../../game/resolved-setup.ts";
import { gameId, gameScores } from "../../../replays/leaderboard.ts";
import type { Replay } from "../../../replays/replay.ts";
import { server } from "../api/server.ts";
import { type SeatScore, withDatabase } from "../db/database.ts";
import { mixName } from "../util/format.ts";
import { scoresRevision, unstored } from "./local-scores.ts";

/** A room's game has many people, of whom only one is at this browser. The server has it already. */
export type OwnReplay = Replay & { ownSeat?: number };

function seatScoresOf(replay: OwnReplay, setup: ResolvedSetup): SeatScore[] {
  const twists = mixName(setup);
  return gameScores(replay, setup).map((score, seat) => ({
    ...score,
    seat,
    human: replay.players[seat]?.kind === "human" && (replay.ownSeat ?? seat) === seat,
    daily: replay.daily ?? null,
    ...(twists && { twists }),
  }));
}

export type StoreResult = "stored" | "known" | "unstored";

/** Stores a game with its scores, all or nothing. One that is known already is left as it is. */
export async function storeGame(replay: OwnReplay, setup: ResolvedSetup): Promise<StoreResult> {
  const id = gameId(replay, setup);
  const scores = seatScoresOf(replay, setup);
  const kept = await withDatabase<StoreResult>(async (database) => {
    if (await database.getKey("replays", id)) return "known";
    const writing = database.transaction(["replays", "scores", "outbox"], "readwrite");
    await Promise.all([
      writing.done,
      writing.objectStore("replays").put(replay, id),
      ...scores.map((score) => writing.objectStore("scores").put(score)),
      server && replay.ownSeat === undefined && writing.objectStore("outbox").put(true, id),
    ]);
    return "stored";
  }, "unstored");
  if (kept === "unstored") unstored.set(id, { replay, scores });
  else unstored.delete(id);
  scoresRevision.value++;
  return kept;
}

export async function localReplay(id: string): Promise<Replay | undefined> {
  return (
    unstored.get(id)?.replay ?? withDatabase((database) => database.get("replays", id), undefined)
  );
}
