import type { JSX } from "preact";
import { leadAlone, type SoloOutcome } from "../../../../arena/tournament/solo-games.ts";
import { FINAL_BEST_OF } from "../../../../protocol/competition/limits.ts";
import type { Final, FinalPlayback, FinalSide } from "../../../../protocol/competition/public.ts";
import { itemAt } from "../../../../util/lists.ts";
import { GoalProgress } from "../../../lib/game-view/GoalProgress.tsx";
import { SeatSwatch } from "../../../lib/game-view/GameBoard.tsx";
import { MatchCard } from "../shared/BracketView.tsx";
import { FittedName } from "../shared/FittedName.tsx";
import { hostNow } from "../shared/live-competition.ts";
import { CloseUpBoard } from "./CloseUpBoard.tsx";
import type { SyncedPlayback } from "./synced-playback.ts";
import { useSyncedPlayback } from "./use-synced-playback.ts";
import "./final-game.css";

const MATCHES_BESIDE = 4;

interface FinalGameProps {
  final: Final;
  showing: FinalPlayback;
  /** When `showing` was so, by the host's clock. */
  atMs: number;
}

/** The game that is being revealed, beside the other matches of its round. */
export function FinalGame({ final, showing, atMs }: FinalGameProps): JSX.Element | null {
  const playback = useSyncedPlayback(showing.game);
  const round = final.rounds[showing.round];
  const match = round?.matches[showing.match];
  const [left, right] = match?.sides ?? [];
  if (!round || !match || !left || !right) return null;

  const playedMs = (): number => showing.playedMs + (hostNow() - atMs) * showing.speed;
  const views = playback && viewsOf(playback, left, right);
  const boards = playback?.beside ? [playback, playback.beside] : playback ? [playback] : [];
  const latest = boards.toSorted((a, b) => b.timeline.turns - a.timeline.turns)[0];
  const played = round.matches.filter(({ isBye }) => !isBye);
  const from = Math.max(0, Math.min(played.indexOf(match) - 1, played.length - MATCHES_BESIDE));
  return (
    <div class="final-game">
      <div class="duel">
        <Finalist side={left} view={views?.[0]} />
        <p class="duel-score">
          {left.wins}–{right.wins} <small>games won</small>
        </p>
        <Finalist side={right} view={views?.[1]} />
      </div>
      <div class="final-round">
        <h2>{round.name}</h2>
        <p>
          {showing.isRepeat
            ? `Game ${match.games.indexOf(showing.game) + 1} again`
            : `Game ${match.games.length + 1}, best of ${FINAL_BEST_OF}`}
        </p>
        {played.slice(from, from + MATCHES_BESIDE).map((other, index) => (
          <MatchCard key={index} match={other} isCurrent={other === match} />
        ))}
        {latest && <TurnsLeft playback={latest} />}
      </div>
      <div class="final-board">
        {boards.map((board, index) => (
          <div key={index}>
            {boards.length > 1 && <h2 dir="auto">{index === 0 ? left.name : right.name}</h2>}
            <CloseUpBoard
              speed={showing.speed}
              scene={board.scene}
              names={board.names}
              frame={() => board.frameAt(playedMs())}
              label={boards.length > 1 ? `The game of ${board.names.join()}` : "The game"}
            />
          </div>
        ))}
      </div>
    </div>
  );
}

/** How one finalist stands in the game that is showing. */
interface SideView {
  seat: number;
  score: number;
  hasWon: boolean;
}

/** Left, then right. */
function viewsOf(playback: SyncedPlayback, left: FinalSide, right: FinalSide): SideView[] {
  const { names, scene, beside } = playback;
  const { snakes, winners } = scene.value.position;
  if (!beside) {
    // Seats change from game to game. One name is enough to tell, should the other have been changed.
    const seats = names[1] === left.name || names[0] === right.name ? [1, 0] : [0, 1];
    return seats.map((seat) => ({
      seat,
      score: itemAt(snakes, seat).score,
      hasWon: winners.length === 1 && winners[0] === seat,
    }));
  }
  const positions = [playback, beside].map((one) => one.scene.value.position);
  const outcomes = positions.map(({ snakes: all, turn }): SoloOutcome => {
    const { score, alive } = itemAt(all, 0);
    return { score, isAlive: alive, turns: turn };
  });
  const isOver = positions.every(({ over }) => over);
  return outcomes.map((own, side) => ({
    seat: 0,
    score: own.score,
    hasWon: isOver && leadAlone(own, itemAt(outcomes, 1 - side)) > 0,
  }));
}

function Finalist({ side, view }: { side: FinalSide; view?: SideView }): JSX.Element {
  return (
    <p class={view?.hasWon ? "finalist won" : "finalist"}>
      {view && <SeatSwatch seat={view.seat} />}
      <FittedName name={side.name} />
      <b title="Score">{view?.score}</b>
    </p>
  );
}

function TurnsLeft({ playback }: { playback: SyncedPlayback }): JSX.Element {
  return <GoalProgress setup={playback.timeline.setup} position={playback.scene.value.position} />;
}
