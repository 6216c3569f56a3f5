import { useEffect, useState } from "preact/hooks";
import { type Leaderboard, SCORES_PATH } from "../../protocol/scores.ts";
import { bestFirst, type ScoreRow } from "../../replays/scores.ts";
import { localScores, scoresRevision } from "./games.ts";
import { askServer, server } from "./server.ts";

interface Loaded {
  board: string;
  rows: ScoreRow[];
}

/**
 * One leaderboard, best first: this browser's games, and the server's where there is one. It is
 * null until the first of them has been read. A server that is slow or down holds nothing up.
 */
export function useLeaderboard(mode: string, board: string | null): ScoreRow[] | null {
  const revision = scoresRevision.value;
  const [local, setLocal] = useState<Loaded | null>(null);
  const [remote, setRemote] = useState<Loaded | null>(null);

  useEffect(() => {
    if (board === null) return;
    let isWanted = true;
    void localScores(board).then((rows) => isWanted && setLocal({ board, rows }));
    if (server) {
      askServer(`${SCORES_PATH}?${new URLSearchParams({ mode, board }).toString()}`).then(
        (rows) => isWanted && setRemote({ board, rows: rows as Leaderboard }),
        () => undefined,
      );
    }
    return () => (isWanted = false);
  }, [mode, board, revision]);

  if (local?.board !== board) return null;
  const ours = new Set(local.rows.map(({ id }) => id));
  const theirs = remote?.board === board ? remote.rows.filter(({ id }) => !ours.has(id)) : [];
  return [...local.rows, ...theirs].sort(bestFirst);
}
