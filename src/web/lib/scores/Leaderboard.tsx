import type { JSX } from "preact";
import { lazyModule } from "../ui/lazy-module.ts";
import type { LeaderboardState } from "./use-leaderboard.ts";

/** An empty leaderboard needs none of it. */
const useTable = lazyModule(() => import("./ScoreTable.tsx"));

interface LeaderboardProps {
  /** Null while it loads. */
  ranking: LeaderboardState | null;
  shown: number;
  /** The id of a game to mark. It is shown even if it is further down. */
  marked?: string;
}

export function Leaderboard({ ranking, shown, marked }: LeaderboardProps): JSX.Element | null {
  const table = useTable(Boolean(ranking?.places.length));
  if (!ranking) return null;
  const places = ranking.places.filter(({ row }, index) => index < shown || row.id === marked);
  return (
    <>
      {places.length > 0
        ? table &&
          table !== "failed" && (
            <table.ScoreTable label="Leaderboard" places={places} marked={marked} />
          )
        : ranking.status === "complete" && (
            <p class="empty">No scores yet. The first one is the record.</p>
          )}
      {(ranking.status === "unreachable" || table === "failed") && (
        <p class="empty">The server can't be reached, so scores may be missing.</p>
      )}
    </>
  );
}
