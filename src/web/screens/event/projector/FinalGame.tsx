import type { JSX } from "preact";
import { FINAL_BEST_OF } from "../../../../protocol/competition/limits.ts";
import type { Final, FinalSide, Showing } from "../../../../protocol/competition/room.ts";
import { hostNow } from "../../../event/room.ts";
import { SeatSwatch } from "../../../ui/GameBoard.tsx";
import { Progress } from "../../game/Scores.tsx";
import { MatchCard } from "../parts/Bracket.tsx";
import { widthOf } from "../parts/name-width.ts";
import { CloseUpBoard } from "./CloseUpBoard.tsx";
import type { Reel } from "./reel.ts";
import { useReel } from "./use-reel.ts";
import "./final-game.css";

const MATCHES_BESIDE = 4;

interface FinalGameProps {
  final: Final;
  showing: Showing;
  /** When `showing` was so, by the host's clock. */
  atMs: number;
}

/** The game that is being revealed, beside the other matches of its round. */
export function FinalGame({ final, showing, atMs }: FinalGameProps): JSX.Element | null {
  const reel = useReel(showing.game);
  const round = final.rounds[showing.round];
  const match = round?.matches[showing.match];
  const [left, right] = match?.sides ?? [];
  if (!round || !match || !left || !right) return null;

  const playedMs = (): number => showing.playedMs + (hostNow() - atMs) * showing.speed;
  // Seats change from game to game. One name is enough to tell, should the other have been changed.
  const leftSeat = reel?.names[1] === left.name || reel?.names[0] === right.name ? 1 : 0;
  const played = round.matches.filter(({ isBye }) => !isBye);
  const from = Math.max(0, Math.min(played.indexOf(match) - 1, played.length - MATCHES_BESIDE));
  return (
    <div class="final-game">
      <div class="duel">
        <Duellist side={left} seat={leftSeat} reel={reel} />
        <p class="duel-score">
          {left.wins}–{right.wins} <small>games won</small>
        </p>
        <Duellist side={right} seat={1 - leftSeat} reel={reel} />
      </div>
      <div class="final-round">
        <h2>{round.name}</h2>
        <p>
          {showing.isRepeat
            ? `Game ${match.games.indexOf(showing.game) + 1} again`
            : `Game ${match.games.length + 1}, best of ${FINAL_BEST_OF}`}
        </p>
        {played.slice(from, from + MATCHES_BESIDE).map((other, index) => (
          <MatchCard key={index} match={other} isPresent={other === match} />
        ))}
        {reel && <TurnsLeft reel={reel} />}
      </div>
      <div class="final-board">
        {reel && (
          <CloseUpBoard
            speed={showing.speed}
            names={reel.names}
            frame={() => reel.frameAt(playedMs())}
            label="The game"
          />
        )}
      </div>
    </div>
  );
}

interface DuellistProps {
  side: FinalSide;
  seat: number;
  reel: Reel | null;
}

function Duellist({ side, seat, reel }: DuellistProps): JSX.Element {
  const position = reel?.scene.value.position;
  const hasWon = position?.winners.length === 1 && position.winners[0] === seat;
  return (
    <p class={hasWon ? "duellist won" : "duellist"}>
      {reel && <SeatSwatch seat={seat} />}
      <bdi style={{ "--letters": widthOf(side.name) }}>{side.name}</bdi>
      <b title="Score">{position?.snakes[seat]?.score}</b>
    </p>
  );
}

function TurnsLeft({ reel }: { reel: Reel }): JSX.Element {
  return <Progress setup={reel.timeline.setup} position={reel.scene.value.position} />;
}
