import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../appearance.ts";
import type { Frame } from "../../board/scene.ts";
import { freshSeed } from "../../play/plan.ts";
import { Session } from "../../play/session.ts";
import { GameBoard } from "../../ui/GameBoard.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import recordings from "./recordings.ts?computed";
import { FIRST_SHOW_SEED, SHOW_BOT, showSetup } from "./show.ts";

const REST_MS = 1500;

/**
 * The first game was played beforehand, so the bot is fetched only for someone who stays to watch.
 * It is shown again after a game that was lost, or if the bot can't be fetched.
 */
function sessionAfter(last?: Session): Session {
  const bot = { name: "", bot: SHOW_BOT };
  return new Session(
    last?.match.scene.position.winners.length
      ? { setup: showSetup(freshSeed()), participants: [bot] }
      : {
          setup: showSetup(FIRST_SHOW_SEED),
          participants: [{ ...bot, recorded: recordings.firstShow }],
        },
  );
}

function hasEnded({ match }: Session): boolean {
  return match.over || match.failure !== null;
}

/** A bot plays one game after another. */
export function LiveGame(): JSX.Element {
  const [isPlaying, setIsPlaying] = useState(!reducedMotion.peek());
  const show = useRef<{ session: Session; lastAliveMs: number; frame?: Frame }>(null);
  useEffect(() => () => show.current?.session.match.dismissBots(), []);

  const frame = (nowMs: number): Frame => {
    if (
      !show.current ||
      (isPlaying && nowMs - show.current.lastAliveMs > REST_MS && hasEnded(show.current.session))
    ) {
      show.current = { session: sessionAfter(show.current?.session), lastAliveMs: nowMs };
    }
    const { current } = show;
    if (!hasEnded(current.session)) current.lastAliveMs = nowMs;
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
