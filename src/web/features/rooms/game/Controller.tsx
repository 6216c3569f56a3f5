import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Direction } from "../../../../engine/types.ts";
import type { CrowdLayoutProps } from "../../../lib/game-view/crowd/CrowdLayout.tsx";
import { placeOf } from "../../../lib/game-view/crowd/CrowdRanking.tsx";
import { OwnNews } from "../../../lib/game-view/crowd/OwnNews.tsx";
import { Figure } from "../../../lib/game-view/Figures.tsx";
import { SeatSwatch } from "../../../lib/game-view/GameBoard.tsx";
import { TouchPad } from "../../../lib/game-view/TouchPad.tsx";

interface ControllerProps extends Omit<CrowdLayoutProps, "footer"> {
  seat: number;
  onSteer: (direction: Direction) => void;
}

/** Four large buttons, and which snake on the big screen they steer. */
export function Controller({
  title,
  scene,
  frame,
  names,
  seat,
  onSteer,
  ...parts
}: ControllerProps): JSX.Element {
  // It draws no board, but its turns are still for the step that the big screen shows.
  const latest = useRef(frame);
  latest.current = frame;
  useEffect(() => {
    let request = requestAnimationFrame(function onFrame(nowMs) {
      request = requestAnimationFrame(onFrame);
      latest.current(nowMs);
    });
    return () => cancelAnimationFrame(request);
  }, []);

  const { position } = scene.value;
  const snake = position.snakes[seat];
  return (
    <main class="game-layout crowd controller">
      <h1 class="visually-hidden">{title}</h1>
      <div class="game-leave">{parts.leave}</div>
      <div class="score-bar">
        {snake && <Figure label="Place" value={placeOf(parts.setup, position, seat)} />}
        <Figure label="Score" value={snake?.score ?? 0} />
      </div>
      <div class="game-tools">{parts.tools}</div>
      <div class="game-area">
        <p class="own-snake">
          <SeatSwatch seat={seat} />
          <bdi>{names[seat]}</bdi>
        </p>
        <OwnNews scene={scene} names={names} seat={seat} />
        <TouchPad onSteer={onSteer} />
        {parts.children}
      </div>
    </main>
  );
}
