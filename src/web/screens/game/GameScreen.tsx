import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { yesOrNo } from "../../../engine/schema.ts";
import { boardKey } from "../../../replays/scores.ts";
import type { Frame } from "../../board/scene.ts";
import { handleGameKey, type Steer } from "../../input/keyboard.ts";
import { traitsOf } from "../../play/scenes.ts";
import type { Session } from "../../play/session.ts";
import { useLeaderboard } from "../../storage/leaderboard.ts";
import { saveGame } from "../../storage/outbox.ts";
import { preference } from "../../storage/preference.ts";
import { GameBoard } from "../../ui/GameBoard.tsx";
import { useTitle, useWindowEvent } from "../../ui/hooks.ts";
import { IconButton } from "../../ui/Icon.tsx";
import type { GameActions } from "./actions.ts";
import { EndPanel } from "./EndPanel.tsx";
import { PausePanel } from "./PausePanel.tsx";
import { Prompt } from "./Prompt.tsx";
import { Ranking, ScoreBar } from "./Scores.tsx";
import { Stage } from "./Stage.tsx";

/** The fatal cell is in plain view for so long before the result covers it. */
const RESULT_DELAY_MS = 1000;
/** Name tags stay for the first few steps, while people find their snakes. */
const TAGGED_TURNS = 12;

const showsViews = preference("showsViews", yesOrNo, true);

export function GameScreen({
  session,
  ...actions
}: GameActions & { session: Session }): JSX.Element {
  const { setup, participants, daily } = session.match.plan;
  const { scoreLayout } = setup.mode.presentation;
  const { hidesBoard, viewWidth, viewDepth } = traitsOf(setup);
  const phase = session.phase.value;
  const [board] = useState(() => boardKey(setup, daily));
  const rows = useLeaderboard(setup.mode.id, board);
  const showsResult = useDelayed(phase === "over", RESULT_DELAY_MS);
  useTitle(setup.mode.title);

  const steer: Steer = (person, direction) => session.steer(person, direction);
  useWindowEvent("keydown", (event) => handleGameKey(event, session, steer));
  useSignalEffect(() => {
    if (session.replay.value) void saveGame(session.replay.value);
  });

  const tags = participants.map(({ name, bot }) =>
    bot === undefined && session.peopleSeats.length === 1 ? "You" : name,
  );
  const frame = (nowMs: number): Frame => {
    const played = session.frame(nowMs);
    const isSettling =
      played.scene.position.turn < TAGGED_TURNS || session.phase.peek() !== "running";
    return {
      ...played,
      labels: participants.length > 1 && isSettling ? tags : undefined,
      views: hidesBoard && showsViews.peek() ? { width: viewWidth, depth: viewDepth } : null,
      cleared: scoreLayout === "banner" && showsResult,
    };
  };

  return (
    <Stage
      title={setup.mode.title}
      scene={session.scene}
      layout={scoreLayout}
      leave={<IconButton icon="back" label="Leave the game" onClick={actions.onLeave} />}
      tools={
        <>
          {hidesBoard && (
            <IconButton
              icon="eye"
              label="Show each snake's view"
              pressed={showsViews.value}
              onClick={() => (showsViews.value = !showsViews.value)}
            />
          )}
          <IconButton
            icon="pause"
            label="Pause"
            disabled={phase !== "running" && phase !== "countdown"}
            onClick={() => session.pause()}
          />
        </>
      }
      scores={
        <ScoreBar session={session} record={rows?.[0]?.score ?? 0} showsResult={showsResult} />
      }
      ranking={
        participants.length > 1 && (
          <Ranking
            scene={session.scene}
            names={participants.map(({ name }) => name)}
            ordered={scoreLayout === "ranking"}
          />
        )
      }
    >
      <GameBoard frame={frame} label="The board" />
      <Prompt session={session} />
      {phase === "paused" && <PausePanel session={session} {...actions} />}
      {showsResult && <EndPanel session={session} rows={rows} {...actions} />}
    </Stage>
  );
}

/** True once `condition` has been true for a while. */
function useDelayed(condition: boolean, delayMs: number): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  useEffect(() => {
    if (!condition) return;
    const timer = setTimeout(() => setHasLasted(true), delayMs);
    return () => clearTimeout(timer);
  }, [condition, delayMs]);
  return hasLasted;
}
