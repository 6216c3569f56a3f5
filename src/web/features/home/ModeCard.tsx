import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { boardKey } from "../../../replays/scores.ts";
import type { Scene } from "../../lib/board/scene.ts";
import { GameBoard } from "../../lib/game-view/GameBoard.tsx";
import { localScores, scoresRevision } from "../../lib/scores/stored-games.ts";
import { type Launcher, unfinishedGames } from "../play/index.ts";
import { thumbnailOf } from "./thumbnails.ts";

export function ModeCard({ launcher }: { launcher: Launcher }): JSX.Element {
  const [scene, setScene] = useState<Scene | null>(null);
  const [best, setBest] = useState<number | null>(null);
  const frame = useMemo(() => scene && { scene, progress: 1 }, [scene]);
  useEffect(() => {
    void thumbnailOf(launcher).then(setScene);
    void bestScoreIn(launcher).then(setBest);
  }, [launcher, scoresRevision.value]);
  const isUnfinished = unfinishedGames.value.some(
    ({ hash, isSettled }) => !isSettled && hash.split("?")[0] === launcher.hash,
  );

  return (
    <li>
      <a class="card mode-card" href={launcher.hash}>
        <div class="thumbnail" aria-hidden="true">
          {frame && <GameBoard plain still frame={() => frame} label={launcher.title} />}
        </div>
        <h2>{launcher.title}</h2>
        <p class="best">
          {best !== null && `Best ${best} `}
          {isUnfinished && <small class="tag">Unfinished</small>}
        </p>
        <p class="faint">{launcher.tagline}</p>
      </a>
    </li>
  );
}

/** This browser's best on the leaderboard that the card leads to. */
async function bestScoreIn(launcher: Launcher): Promise<number | null> {
  try {
    const { setup, daily } = launcher.plan(false);
    const scores = await localScores(boardKey(setup, daily));
    return scores.reduce<number | null>((best, { score }) => Math.max(best ?? score, score), null);
  } catch {
    // Options that can't be played have no leaderboard.
    return null;
  }
}
