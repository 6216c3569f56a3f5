import type { JSX } from "preact";
import { Figure, GoalProgress } from "../../../lib/game-view/Figures.tsx";
import type { Session } from "../game/session.ts";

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
  const endsHere = headline && setup.mode.presentation.scoreLayout === "banner";
  return (
    <div class="score-bar">
      <Figure label="High score" value={record} />
      {endsHere ? (
        <div role="alert">
          <h2>{headline}</h2>
        </div>
      ) : (
        <GoalProgress setup={setup} position={position} />
      )}
      {session.isRecord.value && !headline && <p class="tag new-record">New record</p>}
      <Figure label="Score" value={session.score.value} />
    </div>
  );
}
