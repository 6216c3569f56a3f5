import type { JSX } from "preact";
import { FINAL_BEST_OF } from "../../../../protocol/competition/limits.ts";
import type { Final, FinalPlayback, FinalSide } from "../../../../protocol/competition/public.ts";
import { GoalProgress } from "../../../lib/game-view/Figures.tsx";
import { SeatSwatch } from "../../../lib/game-view/GameBoard.tsx";
import { MatchCard } from "../shared/BracketView.tsx";
import { FittedName } from "../shared/FittedName.tsx";
import { hostNow } from "../shared/live-room.ts";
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
  // Seats change from game to game. One name is enough to tell, should the other have been changed.
  const leftSeat = playback?.names[1] === left.name || playback?.names[0] === right.name ? 1 : 0;
  const played = round.matches.filter(({ isBye }) => !isBye);
  const from = Math.max(0, Math.min(played.indexOf(match) - 1, played.length - MATCHES_BESIDE));
  return (
    <div class="final-game">
      <div class="duel">
        <Finalist side={left} seat={leftSeat} playback={playback} />
        <p class="duel-score">
          {left.wins}–{right.wins} <small>games won</small>
        </p>
        <Finalist side={right} seat={1 - leftSeat} playback={playback} />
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
        {playback && <TurnsLeft playback={playback} />}
      </div>
      <div class="final-board">
        {playback && (
          <CloseUpBoard
            speed={showing.speed}
            scene={playback.scene}
            names={playback.names}
            frame={() => playback.frameAt(playedMs())}
            label="The game"
          />
        )}
      </div>
    </div>
  );
}

interface FinalistProps {
  side: FinalSide;
  seat: number;
  playback: SyncedPlayback | null;
}

function Finalist({ side, seat, playback }: FinalistProps): JSX.Element {
  const position = playback?.scene.value.position;
  const hasWon = position?.winners.length === 1 && position.winners[0] === seat;
  return (
    <p class={hasWon ? "finalist won" : "finalist"}>
      {playback && <SeatSwatch seat={seat} />}
      <FittedName name={side.name} />
      <b title="Score">{position?.snakes[seat]?.score}</b>
    </p>
  );
}

function TurnsLeft({ playback }: { playback: SyncedPlayback }): JSX.Element {
  return <GoalProgress setup={playback.timeline.setup} position={playback.scene.value.position} />;
}
