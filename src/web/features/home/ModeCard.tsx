import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { boardKey } from "../../../replays/leaderboard.ts";
import { GameBoard } from "../../lib/game-view/GameBoard.tsx";
import { localScores, scoresRevision } from "../../lib/scores/stored-games.ts";
import { type Launcher, unfinishedGames } from "../play/index.ts";
import type { Card } from "./recordings.ts";

/** @param launcher Missing until the mode's code has been fetched, which a best score needs. */
export function ModeCard({ card, launcher }: { card: Card; launcher?: Launcher }): JSX.Element {
  const [best, setBest] = useState<number | null>(null);
  useEffect(() => {
    if (launcher) void bestScoreIn(launcher).then(setBest);
  }, [launcher, scoresRevision.value]);
  const isUnfinished = unfinishedGames.value.some(
    ({ hash, isSettled }) => !isSettled && hash.split("?")[0] === card.hash,
  );

  return (
    <li>
      <a class="card mode-card" href={card.hash}>
        <div class="thumbnail" aria-hidden="true">
          <GameBoard
            plain
            still
            frame={() => ({ scene: card.scene, progress: 1 })}
            label={card.title}
          />
        </div>
        <h2>{card.title}</h2>
        <p class="best">
          {best !== null && `Best ${best} `}
          {isUnfinished && <small class="tag">Unfinished</small>}
        </p>
        <p class="faint">{card.tagline}</p>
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
