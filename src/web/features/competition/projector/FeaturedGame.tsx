import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Frame } from "../../../lib/board/scene.ts";
import { SnakeList } from "../../../lib/game-view/SnakeList.tsx";
import { CloseUpBoard } from "./CloseUpBoard.tsx";
import type { SyncedPlayback } from "./synced-playback.ts";
import { useSyncedPlayback } from "./use-synced-playback.ts";

const REST_MS = 2500;

/** One recent game between leaders after another. */
export function FeaturedGame(): JSX.Element | null {
  const [round, setRound] = useState(0);
  const playback = useSyncedPlayback("featured", round);
  const run = useRef<{ playback: SyncedPlayback; startMs: number; round: number }>(null);
  if (!playback) return null;

  const frame = (nowMs: number): Frame => {
    if (run.current?.playback !== playback) run.current = { playback, startMs: nowMs, round };
    const playedMs = nowMs - run.current.startMs;
    const shown = playback.frameAt(playedMs);
    if (playedMs > shown.scene.position.elapsedMs + REST_MS) setRound(run.current.round + 1);
    return shown;
  };
  return (
    <div class="featured-game">
      <CloseUpBoard
        frame={frame}
        scene={playback.scene}
        names={playback.names}
        label="A game between leaders"
      />
      <SnakeList scene={playback.scene} names={playback.names} ordered={false} />
    </div>
  );
}
