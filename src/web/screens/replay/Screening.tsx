import type { ComponentChildren, JSX } from "preact";
import type { Frame } from "../../board/scene.ts";
import { viewsOf } from "../../play/views.ts";
import { GameBoard } from "../../ui/GameBoard.tsx";
import { Ranking } from "../game/Ranking.tsx";
import type { Projector } from "./projector.ts";
import { Transport } from "./Transport.tsx";
import "./screening.css";

interface ScreeningProps {
  projector: Projector;
  names: readonly string[];
  marksAt?: (turn: number) => Frame["marks"];
  /** Lies in a corner of the board. */
  note?: ComponentChildren;
  /** Further controls. */
  children?: ComponentChildren;
}

/** A replay as one part of a page: the board, the scores and the controls. */
export function Screening({
  projector,
  names,
  marksAt,
  note,
  children,
}: ScreeningProps): JSX.Element {
  const frame = (nowMs: number): Frame => ({
    ...projector.frame(nowMs),
    labels: names.length > 1 && !projector.isPlaying.peek() ? names : undefined,
    views: viewsOf(projector.timeline.setup),
    marks: marksAt?.(projector.turn.peek()),
  });
  return (
    <div class="screening">
      <div class="screening-board">
        <GameBoard frame={frame} label="The board" />
        {note}
      </div>
      <Ranking scene={projector.scene} names={names} ordered={false} />
      <Transport projector={projector} names={names}>
        {children}
      </Transport>
    </div>
  );
}
