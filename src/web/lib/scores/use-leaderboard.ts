import { useMemo } from "preact/hooks";
import { type LeaderboardResponse, SCORES_PATH } from "../../../protocol/scores.ts";
import { requestJson, server } from "../api/server.ts";
import { useAsync } from "../browser/use-async.ts";
import { localScores, scoresRevision, serverRanks } from "./local-scores.ts";
import { mergeRankings, type PlacedRow } from "./merge-rankings.ts";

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
  const inputs = [mode, board, scoresRevision.value];
  const { value: local } = useAsync(
    async () => (board === null ? null : { board, rows: await localScores(board) }),
    inputs,
  );
  const { value: answer } = useAsync(
    async () => (server && board !== null ? { board, status: await askServer(mode, board) } : null),
    inputs,
  );
  return useMemo(() => {
    if (local?.board !== board) return null;
    return {
      places: mergeRankings(local.rows, lastSent.get(board) ?? [], serverRanks),
      status: !server ? "complete" : answer?.board === board ? answer.status : "loading",
    };
  }, [board, local, answer]);
}

async function askServer(mode: string, board: string): Promise<LeaderboardState["status"]> {
  try {
    const rows = await requestJson(
      `${SCORES_PATH}?${new URLSearchParams({ mode, board }).toString()}`,
    );
    lastSent.set(board, rows as LeaderboardResponse);
    return "complete";
  } catch {
    return "unreachable";
  }
}
