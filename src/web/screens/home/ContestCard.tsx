import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { boardKey } from "../../../replays/scores.ts";
import type { Scene } from "../../board/scene.ts";
import type { Contest } from "../../play/contests.ts";
import { unfinishedGames } from "../../play/unfinished.ts";
import { localScores, scoresRevision } from "../../storage/games.ts";
import { GameBoard } from "../../ui/GameBoard.tsx";
import { posterOf } from "./posters.ts";

export function ContestCard({ contest }: { contest: Contest }): JSX.Element {
  const [scene, setScene] = useState<Scene | null>(null);
  const [best, setBest] = useState<number | null>(null);
  const frame = useMemo(() => scene && { scene, progress: 1 }, [scene]);
  useEffect(() => {
    void posterOf(contest).then(setScene);
    void bestIn(contest).then(setBest);
  }, [contest, scoresRevision.value]);
  const isUnfinished = unfinishedGames.value.some(
    ({ hash, isSettled }) => !isSettled && hash.split("?")[0] === contest.hash,
  );

  return (
    <li>
      <a class="card contest-card" href={contest.hash}>
        <div class="poster" aria-hidden="true">
          {frame && <GameBoard still frame={() => frame} label={contest.title} />}
        </div>
        <h2>{contest.title}</h2>
        <p class="best">
          {best !== null && `Best ${best} `}
          {isUnfinished && <small class="tag">Unfinished</small>}
        </p>
        <p class="faint">{contest.tagline}</p>
      </a>
    </li>
  );
}

/** This browser's best on the leaderboard that the card leads to. */
async function bestIn(contest: Contest): Promise<number | null> {
  try {
    const { setup, daily } = contest.plan(false);
    const scores = await localScores(boardKey(setup, daily));
    return scores.reduce<number | null>((best, { score }) => Math.max(best ?? score, score), null);
  } catch {
    // Options that can't be played have no leaderboard.
    return null;
  }
}
