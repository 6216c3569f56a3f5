import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { resolveOpening } from "../../../game/setup.ts";
import { reducedMotion } from "../../appearance.ts";
import type { Frame } from "../../board/scene.ts";
import { freshSeed } from "../../play/plan.ts";
import { Session } from "../../play/session.ts";
import { GameBoard } from "../../ui/GameBoard.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { SHOW_BOT } from "./posters.ts";

const OPTIONS = {
  width: 16,
  height: 8,
  tickMs: 150,
  startLength: 5,
  foodCount: 2,
  foodKinds: "fruit",
};
const REST_MS = 1500;

function newSession(): Session {
  const options = { ...OPTIONS, stallTurns: 300 };
  const setup = resolveOpening({ mode: "classic", seed: freshSeed(), options });
  return new Session({ setup, participants: [SHOW_BOT] });
}

/** A bot plays one game after another. */
export function LiveGame(): JSX.Element {
  const [isPlaying, setIsPlaying] = useState(!reducedMotion.peek());
  const show = useRef<{ session: Session; lastAliveMs: number; frame?: Frame }>(null);

  const frame = (nowMs: number): Frame => {
    if (
      !show.current ||
      (isPlaying && show.current.session.match.over && nowMs - show.current.lastAliveMs > REST_MS)
    ) {
      show.current = { session: newSession(), lastAliveMs: nowMs };
    }
    const { current } = show;
    if (!current.session.match.over) current.lastAliveMs = nowMs;
    if (isPlaying || !current.frame) current.frame = current.session.frame(nowMs);
    return current.frame;
  };

  return (
    <div class="live-game">
      <GameBoard frame={frame} still={!isPlaying} label="A bot playing Classic" />
      <IconButton
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? "Stop the bot" : "Start the bot"}
        onClick={() => setIsPlaying(!isPlaying)}
      />
    </div>
  );
}
