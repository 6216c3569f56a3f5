import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { replayId, type ScoreRow } from "../../../replays/scores.ts";
import { announcement } from "../../messages.ts";
import { outcomeOfSession } from "../../play/outcome.ts";
import type { Session } from "../../play/session.ts";
import { useFocus } from "../../ui/hooks.ts";
import { Leaderboard } from "../../ui/Leaderboard.tsx";
import type { GameActions } from "./actions.ts";
import { Results } from "./Results.tsx";
import { bestScore } from "./Scores.tsx";

interface EndPanelProps extends GameActions {
  session: Session;
  rows: readonly ScoreRow[] | null;
}

export function EndPanel({ session, rows, ...actions }: EndPanelProps): JSX.Element {
  const { setup, participants, unranked } = session.match.plan;
  const { headline, detail } = outcomeOfSession(session);
  const replay = session.replay.value;
  const id = useMemo(() => (replay ? replayId(replay) : undefined), [replay]);
  const score = bestScore(session.scene.value.position, session.peopleSeats);
  const isRecord = score > 0 && rows?.[0]?.id === id;
  const headlineIsInBanner = setup.mode.presentation.scoreLayout === "banner";
  const playAgain = useFocus<HTMLButtonElement>();
  useEffect(() => {
    announcement.value = `${score} scored. ${detail}`;
  }, [score, detail]);

  return (
    <div class={headlineIsInBanner ? "veil clear" : "veil"}>
      <section class="panel" role="dialog" aria-label={headline}>
        <header>
          {!headlineIsInBanner && <h2>{headline}</h2>}
          <p class="lead">{detail}</p>
          {isRecord && <p class="tag record">A new record: {score}</p>}
        </header>
        <div class="panel-tables" tabIndex={0} role="group" aria-label="Results">
          {participants.length > 1 && <Results session={session} />}
          {(rows?.length !== 0 || !unranked) && session.peopleSeats.length > 0 && (
            <Leaderboard rows={rows} shown={participants.length > 1 ? 3 : 5} marked={id} />
          )}
          {unranked && <p class="empty">This game is saved, but not ranked.</p>}
        </div>
        <button ref={playAgain} class="button primary large" onClick={actions.onPlayAgain}>
          Play again
        </button>
        <div class="panel-actions">
          <button class="button" onClick={actions.onLeave}>
            Change settings
          </button>
          <a class="button" href="#/">
            All modes
          </a>
        </div>
      </section>
    </div>
  );
}
