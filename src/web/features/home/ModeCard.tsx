import type { JSX } from "preact";
import { bestFirst, boardKey } from "../../../replays/leaderboard.ts";
import { useAsync } from "../../lib/browser/use-async.ts";
import { GameBoard } from "../../lib/game-view/GameBoard.tsx";
import { localScores, scoresRevision } from "../../lib/scores/local-scores.ts";
import { type Launcher, unfinishedGames } from "../play/index.ts";
import type { Card } from "./recordings.ts";

/** @param launcher Missing until the mode's code has been fetched, which a best score needs. */
export function ModeCard({ card, launcher }: { card: Card; launcher?: Launcher }): JSX.Element {
  const { value: best } = useAsync(
    () => bestScoreIn(launcher),
    [launcher, launcher?.mixer.value, scoresRevision.value],
  );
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
          {best !== undefined && `Best ${best} `}
          {isUnfinished && <small class="tag">Unfinished</small>}
        </p>
        <p class="faint">{card.tagline}</p>
      </a>
    </li>
  );
}

/**
 * This browser's best on the leaderboard that the card leads to. It rejects for options that can't
 * be played, as those have no leaderboard.
 */
async function bestScoreIn(launcher?: Launcher): Promise<number | undefined> {
  if (!launcher) return undefined;
  const { setup, daily } = launcher.plan(false);
  return (await localScores(boardKey(setup, daily))).sort(bestFirst)[0]?.score;
}
