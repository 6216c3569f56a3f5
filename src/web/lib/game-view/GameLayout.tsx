import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Mode } from "../../../modes/mode.ts";
import type { Frame, Scene } from "../board/scene.ts";
import { GameBoard } from "./GameBoard.tsx";
import { MessageLine } from "./MessageLine.tsx";
import { isRotated } from "./orientation.ts";
import "./game-layout.css";

interface GameLayoutProps {
  title: string;
  scene: ReadonlySignal<Scene>;
  frame: (nowMs: number) => Frame;
  layout: Mode["presentation"]["scoreLayout"];
  /** As for `GameBoard`. */
  plain?: boolean;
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
export function GameLayout({
  title,
  scene,
  frame,
  layout,
  plain,
  ...parts
}: GameLayoutProps): JSX.Element {
  const rotated = useComputed(() => isRotated(scene.value.position)).value;
  const aspect = useComputed(() => {
    const { width, height } = scene.value.position;
    return (width + RIM) / (height + RIM);
  }).value;
  return (
    <main class={`game-layout ${layout}`} data-board-host>
      <h1 class="visually-hidden">{title}</h1>
      <div class="game-leave">{parts.leave}</div>
      <div class="game-tools">{parts.tools}</div>
      <div class="game-area">
        <div class="playfield" style={{ "--aspect": rotated ? 1 / aspect : aspect }}>
          {parts.scores}
          {parts.ranking}
          <div class="playfield-board">
            <GameBoard plain={plain} frame={frame} rotated={rotated} label="The board" />
            {parts.children}
          </div>
          <MessageLine scene={scene} />
        </div>
      </div>
      <div class="game-footer">{parts.footer}</div>
    </main>
  );
}
