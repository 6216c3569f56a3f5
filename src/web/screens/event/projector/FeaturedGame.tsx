import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Frame } from "../../../board/scene.ts";
import { Ranking } from "../../game/Ranking.tsx";
import { CloseUpBoard } from "./CloseUpBoard.tsx";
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
      <CloseUpBoard frame={frame} names={reel.names} label="A game between leaders" />
      <Ranking scene={reel.scene} names={reel.names} ordered={false} />
    </div>
  );
}
