import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Frame, Scene } from "../../../lib/board/scene.ts";
import { GameBoard } from "../../../lib/game-view/GameBoard.tsx";
import { MessageLine } from "../../../lib/game-view/MessageLine.tsx";
import { reducedMotion } from "../../../lib/ui/appearance.ts";
import { Camera, zoomFor } from "./camera.ts";

/** A name tag's type, as a share of the view's shorter side. */
const LABEL_SHARE = 1 / 20;
/** Any faster, and a following camera would move too quickly to watch. */
const MAX_FOLLOWED_SPEED = 3;

interface CloseUpBoardProps {
  frame: (nowMs: number) => Frame;
  /** That of the latest frame. */
  scene: ReadonlySignal<Scene>;
  names: readonly string[];
  label: string;
  /** 1 is the game's own pace. */
  speed?: number;
}

/**
 * A game with a name at each head. A large board is drawn larger than its box, and slides behind
 * it.
 */
export function CloseUpBoard({
  frame,
  scene,
  names,
  label,
  speed = 1,
}: CloseUpBoardProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const camera = useMemo(() => new Camera(speed), [names, speed]);

  const followedFrame = (nowMs: number): Frame => {
    const shown = frame(nowMs);
    const { position } = shown.scene;
    const { clientWidth: width = 0, clientHeight: height = 0 } = box.current ?? {};
    if (height === 0) return shown;
    const zoom =
      reducedMotion.peek() || speed > MAX_FOLLOWED_SPEED ? 1 : zoomFor(position, { width, height });
    const cell = zoom * Math.min(width / position.width, height / position.height);
    const { x, y } = camera.follow(position, { width: width / cell, height: height / cell }, nowMs);
    const style = {
      "--width": position.width * cell,
      "--height": position.height * cell,
      "--left": width / 2 - (x + 0.5) * cell,
      "--top": height / 2 - (position.height - y - 0.5) * cell,
    };
    for (const [name, pixels] of Object.entries(style)) {
      box.current?.style.setProperty(name, `${Math.round(pixels)}px`);
    }
    return { ...shown, labels: names, labelSize: Math.min(width, height) * LABEL_SHARE };
  };

  return (
    <div ref={box} class="close-up">
      <div>
        <GameBoard frame={followedFrame} label={label} />
      </div>
      <MessageLine scene={scene} />
    </div>
  );
}
