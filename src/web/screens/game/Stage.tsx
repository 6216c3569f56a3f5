import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Mode } from "../../../modes/mode.ts";
import type { Frame, Scene } from "../../board/scene.ts";
import { isTurned } from "../../input/controls.ts";
import { GameBoard } from "../../ui/GameBoard.tsx";
import "./stage.css";

interface StageProps {
  title: string;
  scene: ReadonlySignal<Scene>;
  frame: (nowMs: number) => Frame;
  layout: Mode["presentation"]["scoreLayout"];
  leave: ComponentChildren;
  tools: ComponentChildren;
  scores: ComponentChildren;
  ranking: ComponentChildren;
  footer: ComponentChildren;
  /** What lies over the board. */
  children: ComponentChildren;
}

/** The cells' worth of rim that is drawn round a board. */
const RIM = 0.8;

/** Fills the window with a board, as large as it can be, and the scores close beside it. */
export function Stage({ title, scene, frame, layout, ...parts }: StageProps): JSX.Element {
  const turned = useComputed(() => isTurned(scene.value.position)).value;
  const aspect = useComputed(() => {
    const { width, height } = scene.value.position;
    return (width + RIM) / (height + RIM);
  }).value;
  return (
    <main class={`stage ${layout}`} data-board-host>
      <h1 class="unseen">{title}</h1>
      <div class="stage-leave">{parts.leave}</div>
      <div class="stage-tools">{parts.tools}</div>
      <div class="stage-room">
        <div class="table" style={{ "--aspect": turned ? 1 / aspect : aspect }}>
          {parts.scores}
          {parts.ranking}
          <div class="table-board">
            <GameBoard frame={frame} turned={turned} label="The board" />
            {parts.children}
          </div>
        </div>
      </div>
      <div class="stage-footer">{parts.footer}</div>
    </main>
  );
}
