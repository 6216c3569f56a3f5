import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Mode } from "../../../modes/mode.ts";
import type { Scene } from "../../board/scene.ts";
import "./stage.css";

interface StageProps {
  title: string;
  scene: ReadonlySignal<Scene>;
  layout: Mode["presentation"]["scoreLayout"];
  leave: ComponentChildren;
  tools: ComponentChildren;
  scores: ComponentChildren;
  ranking: ComponentChildren;
  /** The board, and what lies over it. */
  children: ComponentChildren;
}

/** The cells' worth of rim that is drawn round a board. */
const RIM = 0.8;

/** Fills the window with a board, as large as it can be, and the scores close beside it. */
export function Stage({ title, scene, layout, ...parts }: StageProps): JSX.Element {
  const aspect = useComputed(() => {
    const { width, height } = scene.value.position;
    return (width + RIM) / (height + RIM);
  });
  return (
    <main class={`stage ${layout}`} data-board-host>
      <h1 class="unseen">{title}</h1>
      <div class="stage-leave">{parts.leave}</div>
      <div class="stage-tools">{parts.tools}</div>
      <div class="stage-room">
        <div class="table" style={{ "--aspect": aspect.value }}>
          {parts.scores}
          {parts.ranking}
          <div class="table-board">{parts.children}</div>
        </div>
      </div>
    </main>
  );
}
