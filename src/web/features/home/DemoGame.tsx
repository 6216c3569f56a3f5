import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Frame } from "../../lib/board/scene.ts";
import type { PlayerSpec } from "../../lib/bots/player-spec.ts";
import { GameBoard } from "../../lib/game-view/GameBoard.tsx";
import { reducedMotion } from "../../lib/ui/appearance.ts";
import { IconButton } from "../../lib/ui/Icon.tsx";
import { randomId } from "../../lib/util/random-id.ts";
import { Session } from "../play/index.ts";
import { DEMO_BOT, demoSetup, FIRST_DEMO_SEED } from "./demo-setups.ts";
import recordings from "./recordings.ts?computed";

const REST_MS = 1500;

/**
 * The first game was played beforehand, so the bot is fetched only for someone who stays to watch.
 * It is shown again after a game that was lost, or if the bot can't be fetched.
 */
function sessionAfter(last?: Session): Session {
  const player: PlayerSpec = { name: "", bot: { kind: "built-in", name: DEMO_BOT } };
  return new Session(
    last?.match.scene.position.winners.length
      ? { setup: demoSetup(randomId()), players: [player] }
      : {
          setup: demoSetup(FIRST_DEMO_SEED),
          players: [{ ...player, recorded: recordings.firstDemo }],
        },
  );
}

function hasEnded({ match }: Session): boolean {
  return match.over || match.failure !== null;
}

/** A bot plays one game after another. */
export function DemoGame(): JSX.Element {
  const [isPlaying, setIsPlaying] = useState(!reducedMotion.peek());
  const demo = useRef<{ session: Session; lastAliveMs: number; frame?: Frame }>(null);
  useEffect(() => () => demo.current?.session.match.release(), []);

  const frame = (nowMs: number): Frame => {
    if (
      !demo.current ||
      (isPlaying && nowMs - demo.current.lastAliveMs > REST_MS && hasEnded(demo.current.session))
    ) {
      demo.current = { session: sessionAfter(demo.current?.session), lastAliveMs: nowMs };
    }
    const { current } = demo;
    if (!hasEnded(current.session)) current.lastAliveMs = nowMs;
    if (isPlaying || !current.frame) current.frame = current.session.frame(nowMs);
    return current.frame;
  };

  return (
    <div class="demo-game">
      <GameBoard plain frame={frame} still={!isPlaying} label="A bot playing Classic" />
      <IconButton
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? "Stop the bot" : "Start the bot"}
        onClick={() => setIsPlaying(!isPlaying)}
      />
    </div>
  );
}
