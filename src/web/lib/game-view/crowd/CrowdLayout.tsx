import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { ResolvedSetup } from "../../../../game/resolved-setup.ts";
import type { Frame, Scene } from "../../board/scene.ts";
import { formatDuration } from "../../util/format.ts";
import { bestScore } from "../best-score.ts";
import { Figure } from "../Figures.tsx";
import { GoalProgress } from "../GoalProgress.tsx";
import { MessageLine } from "../MessageLine.tsx";
import { CrowdRanking, placeOf } from "./CrowdRanking.tsx";
import { FollowingBoard } from "./FollowingBoard.tsx";
import { OwnNews } from "./OwnNews.tsx";
import "../game-layout.css";
import "./crowd-layout.css";

export interface CrowdLayoutProps {
  title: string;
  setup: ResolvedSetup;
  scene: ReadonlySignal<Scene>;
  frame: (nowMs: number) => Frame;
  names: readonly string[];
  /** The seats of the people at this screen. The board follows a lone one. */
  ownSeats?: readonly number[];
  leave: ComponentChildren;
  tools: ComponentChildren;
  footer: ComponentChildren;
  /** What stands above the ranking. */
  aside?: ComponentChildren;
  /** What lies over the board. */
  children: ComponentChildren;
}

/** Names follow the screen's size and not the cells', so that a projector's can be read. */
function labelSize(): number {
  return Math.max(11, Math.min(innerWidth, innerHeight) / 60);
}

/** Fills the window with a board of many snakes, each with its name, and their ranking. */
export function CrowdLayout(props: CrowdLayoutProps): JSX.Element {
  const { title, scene, frame, names, ownSeats = [] } = props;
  const own = ownSeats.length === 1 ? ownSeats[0] : undefined;
  const labels = names.map((name, seat) => (seat === own ? "You" : name));
  return (
    <main class="game-layout crowd">
      <h1 class="visually-hidden">{title}</h1>
      <div class="game-leave">{props.leave}</div>
      <ScoreBar {...props} own={own} />
      <div class="game-tools">{props.tools}</div>
      <div class="game-area">
        <FollowingBoard
          frame={(nowMs) => ({ ...frame(nowMs), labels, labelSize: labelSize(), ownSeats })}
          seat={own}
        />
        {own !== undefined && <OwnNews scene={scene} names={names} seat={own} />}
        <MessageLine scene={scene} />
        {props.children}
      </div>
      <div class="crowd-side">
        {props.aside}
        <CrowdRanking setup={props.setup} scene={scene} names={names} ownSeats={ownSeats} />
      </div>
      <div class="game-footer">{props.footer}</div>
    </main>
  );
}

function ScoreBar({
  setup,
  scene,
  ownSeats = [],
  own,
}: CrowdLayoutProps & { own?: number }): JSX.Element {
  const { position } = scene.value;
  const { seconds } = setup.options;
  const hasJoined = useComputed(() => scene.value.position.snakes.length > (own ?? -1)).value;
  return (
    <div class="score-bar">
      {typeof seconds === "number" && (
        <Figure
          label="Time left"
          value={formatDuration(Math.max(0, 1000 * seconds - position.elapsedMs + 999))}
        />
      )}
      <GoalProgress setup={setup} position={position} />
      {own !== undefined && hasJoined && (
        <Figure label="Place" value={placeOf(setup, position, own)} />
      )}
      <Figure
        label={ownSeats.length > 0 ? "Score" : "Best"}
        value={hasJoined ? bestScore(position, ownSeats) : 0}
      />
    </div>
  );
}
