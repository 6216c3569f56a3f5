import type { JSX } from "preact";
import { Figure, TurnsLeft } from "../../../lib/game-view/Figures.tsx";
import type { Session } from "../game/session.ts";
import { useOtherModes } from "../use-other-modes.ts";

interface ScoreBarProps {
  session: Session;
  /** The best on this leaderboard. A game joins that when it is over. */
  record: number;
  /** Once the result is shown. */
  headline?: string;
}

export function ScoreBar({ session, record, headline }: ScoreBarProps): JSX.Element {
  const { setup } = session.match.plan;
  const { position } = session.scene.value;
  const code = useOtherModes(position.level !== null);
  const endsHere = headline && setup.mode.presentation.scoreLayout === "banner";
  return (
    <div class="score-bar">
      <Figure label="High score" value={record} />
      {endsHere ? (
        <div role="alert">
          <h2>{headline}</h2>
        </div>
      ) : (
        <>
          {code && code !== "failed" && <code.LevelGoal setup={setup} position={position} />}
          <TurnsLeft setup={setup} position={position} />
        </>
      )}
      {session.isRecord.value && !headline && <p class="tag new-record">New record</p>}
      <Figure label="Score" value={session.score.value} />
    </div>
  );
}
