import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { replayId } from "../../../../replays/replay-scores.ts";
import { Leaderboard } from "../../../lib/scores/Leaderboard.tsx";
import { replayHash } from "../../../lib/scores/ScoreTable.tsx";
import { MixName } from "../../../lib/scores/MixName.tsx";
import type { LeaderboardState } from "../../../lib/scores/use-leaderboard.ts";
import { useFocus } from "../../../lib/ui/hooks.ts";
import { dailyTitle } from "../../../lib/util/format.ts";
import { leaveGame, playAgain } from "../game/current-game.ts";
import { resultTextOf } from "../game/result-text.ts";
import type { Session } from "../game/session.ts";
import { ResultsTable } from "./ResultsTable.tsx";

interface EndPanelProps {
  session: Session;
  ranking: LeaderboardState | null;
}

export function EndPanel({ session, ranking }: EndPanelProps): JSX.Element {
  const { setup, players, daily } = session.match.plan;
  const { headline, detail } = resultTextOf(session.match);
  const replay = session.replay.value;
  // Not the plan's, since a twist that fails during a game makes it unranked too.
  const unranked = replay?.unranked;
  const id = useMemo(() => (replay ? replayId(replay) : ""), [replay]);
  const score = session.score.value;
  const isRecord = score > 0 && ranking?.status === "complete" && ranking.places[0]?.row.id === id;
  const headlineIsInBanner = setup.mode.presentation.scoreLayout === "banner";
  const again = useFocus<HTMLButtonElement>();

  return (
    <div class="backdrop">
      <section class="panel" role="dialog" aria-label="The result">
        <div class="result-text" role="alert">
          {!headlineIsInBanner && <h2>{headline}</h2>}
          <p class="lead">{detail}</p>
          <p class={isRecord ? "tag record" : "visually-hidden"}>
            {isRecord ? `A new record: ${score}` : `${score} scored.`}
          </p>
        </div>
        <div class="panel-tables" tabIndex={0} role="group" aria-label="Tables">
          {players.length > 1 && <ResultsTable session={session} />}
          {daily && <p class="faint">{dailyTitle(daily)}</p>}
          <MixName setup={setup} />
          {!unranked && session.peopleSeats.length > 0 && (
            <Leaderboard ranking={ranking} shown={players.length > 1 ? 3 : 5} marked={id} />
          )}
          {unranked && <p class="empty">This game is saved, but not ranked.</p>}
        </div>
        <div class="panel-actions">
          <button ref={again} class="button primary large" onClick={playAgain}>
            Play again
          </button>
          <div class="button-row">
            <button class="button" onClick={leaveGame}>
              Back
            </button>
            <a class="button" href={replayHash(id)}>
              Watch
            </a>
            <a class="button" href="#/">
              All modes
            </a>
          </div>
        </div>
      </section>
    </div>
  );
}
