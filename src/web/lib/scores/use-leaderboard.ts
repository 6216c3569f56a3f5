import { useEffect, useMemo, useState } from "preact/hooks";
import { type LeaderboardResponse, SCORES_PATH } from "../../../protocol/scores.ts";
import type { ScoreRow } from "../../../replays/leaderboard.ts";
import { requestJson, server } from "../api/server.ts";
import { mergeRankings, type PlacedRow } from "./merge-rankings.ts";
import { serverRanks } from "./outbox.ts";
import { localScores, scoresRevision } from "./stored-games.ts";

export interface LeaderboardState {
  /** Best first. */
  places: PlacedRow[];
  /** Unless it is `complete`, the server may hold better scores, and no record can be claimed. */
  status: "complete" | "loading" | "unreachable";
}

/** By leaderboard, what the server last sent. Every screen shows at least this. */
const lastSent = new Map<string, LeaderboardResponse>();

/**
 * One leaderboard: this browser's games, and the server's where there is one. It is null until the
 * first of them has been read. A server that is slow or down holds nothing up.
 */
export function useLeaderboard(mode: string, board: string | null): LeaderboardState | null {
  const revision = scoresRevision.value;
  const [local, setLocal] = useState<{ board: string; rows: ScoreRow[] } | null>(null);
  const [answer, setAnswer] = useState<{
    board: string;
    status: LeaderboardState["status"];
  } | null>(null);

  useEffect(() => {
    if (board === null) return;
    let isWanted = true;
    void localScores(board).then((rows) => isWanted && setLocal({ board, rows }));
    if (server) {
      requestJson(`${SCORES_PATH}?${new URLSearchParams({ mode, board }).toString()}`).then(
        (rows) => {
          lastSent.set(board, rows as LeaderboardResponse);
          if (isWanted) setAnswer({ board, status: "complete" });
        },
        () => isWanted && setAnswer({ board, status: "unreachable" }),
      );
    }
    return () => (isWanted = false);
  }, [mode, board, revision]);

  return useMemo(() => {
    if (local?.board !== board) return null;
    return {
      places: mergeRankings(local.rows, lastSent.get(board) ?? [], serverRanks),
      status: !server ? "complete" : answer?.board === board ? answer.status : "loading",
    };
  }, [board, local, answer]);
}
