import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Frame } from "../../../board/scene.ts";
import { GameBoard } from "../../../ui/GameBoard.tsx";
import { Ranking } from "../../game/Ranking.tsx";
import type { Reel } from "./reel.ts";
import { useReel } from "./use-reel.ts";

const REST_MS = 2500;

/** One recent game between leaders after another. */
export function FeaturedGame(): JSX.Element | null {
  const [take, setTake] = useState(0);
  const reel = useReel("featured", take);
  const run = useRef<{ reel: Reel; startMs: number; take: number }>(null);
  if (!reel) return null;

  const frame = (nowMs: number): Frame => {
    if (run.current?.reel !== reel) run.current = { reel, startMs: nowMs, take };
    const playedMs = nowMs - run.current.startMs;
    const shown = reel.frameAt(playedMs);
    if (playedMs > shown.scene.position.elapsedMs + REST_MS) setTake(run.current.take + 1);
    return shown;
  };
  return (
    <div class="featured-game">
      <div>
        <GameBoard frame={frame} label="A game between leaders" />
      </div>
      <Ranking scene={reel.scene} names={reel.names} ordered={false} />
    </div>
  );
}
