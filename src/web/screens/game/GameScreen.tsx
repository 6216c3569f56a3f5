import { useComputed, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { boardKey } from "../../../replays/scores.ts";
import { isPhone, isTouchScreen, isUpright } from "../../appearance.ts";
import type { Frame } from "../../board/scene.ts";
import { dailyTitle } from "../../format.ts";
import { handleGameKey } from "../../input/keyboard.ts";
import { usePointerSteering } from "../../input/pointer.ts";
import { announcement } from "../../messages.ts";
import { keepUnfinished, leaveGame, playAgain } from "../../play/current-game.ts";
import { noteReached } from "../../play/practice.ts";
import type { Session } from "../../play/session.ts";
import { viewsOf } from "../../play/views.ts";
import { isMuted, toggleMute } from "../../sound/volume.ts";
import { useLeaderboard } from "../../storage/leaderboard.ts";
import { useBotColors } from "../../ui/bot-colors.ts";
import { useTitle, useWindowEvent } from "../../ui/hooks.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { SeatColors } from "../../ui/seat-colors.ts";
import { PlainPanel } from "./PlainPanel.tsx";
import { Caption, Prompt } from "./Prompt.tsx";
import { ScoreBar } from "./Scores.tsx";
import { Ranking } from "./Ranking.tsx";
import { Stage } from "./Stage.tsx";
import { showsPad, TouchPad } from "./TouchPad.tsx";
import { usePanels } from "./use-panels.ts";
import { ViewsButton } from "./ViewsButton.tsx";
import "./overlays.css";

/** The fatal cell is in plain view for so long before the result covers it. */
const RESULT_DELAY_MS = 1000;
/** Name tags stay for the first few steps, while people find their snakes. */
const TAGGED_TURNS = 12;

export function GameScreen({ session }: { session: Session }): JSX.Element {
  const { setup, participants, daily, unranked } = session.match.plan;
  const { scoreLayout } = setup.mode.presentation;
  const phase = session.phase.value;
  const [board] = useState(() => boardKey(setup, daily));
  const ranking = useLeaderboard(setup.mode.id, board);
  const record = ranking?.places[0]?.row.score ?? 0;
  const scoreToBeat = !unranked && ranking?.status === "complete" ? record : 0;
  const title = daily ? dailyTitle(daily) : setup.mode.title;
  const showsResult = useDelayed(phase === "over", RESULT_DELAY_MS);

  const fetched = usePanels(phase !== "waiting");
  const panels = fetched === "failed" ? null : fetched;
  const headline = showsResult ? panels?.outcomeOf(session.match).headline : undefined;

  useTitle(title);
  useWindowEvent("keydown", (event) => handleGameKey(event, session));
  usePointerSteering(session);
  usePauseWhenAway(session);
  useEffect(() => {
    if (!session.match.over) session.scoreToBeat.value = scoreToBeat;
  }, [scoreToBeat]);
  useSignalEffect(() => announceMeal(session));
  const level = useComputed(
    () => setup.levels[session.scene.value.position.level?.index ?? -1],
  ).value;
  useEffect(() => {
    if (level && session.peopleSeats.length > 0) noteReached(level);
  }, [level]);

  const names = participants.map(({ name }) => name);
  const tags = names.map((name, seat) => (session.peopleSeats.join() === `${seat}` ? "You" : name));
  const frame = (nowMs: number): Frame => {
    const played = session.frame(nowMs);
    const isSettling =
      played.scene.position.turn < TAGGED_TURNS || session.phase.peek() !== "running";
    return {
      ...played,
      labels: names.length > 1 && isSettling ? tags : undefined,
      views: viewsOf(setup),
      cleared: scoreLayout === "banner" && showsResult,
    };
  };

  return (
    <SeatColors.Provider value={useBotColors(participants)}>
      <Stage
        title={title}
        scene={session.scene}
        frame={frame}
        layout={scoreLayout}
        leave={<IconButton icon="back" label="Leave the game" onClick={leaveGame} />}
        tools={<Tools session={session} />}
        scores={<ScoreBar session={session} record={record} headline={headline} />}
        ranking={
          <Ranking scene={session.scene} names={names} ordered={scoreLayout === "ranking"} />
        }
        footer={
          session.peopleSeats.length > 0 &&
          !showsResult && (
            <>
              {isPhone.value && <Caption session={session} />}
              {showsPad.value && <TouchPad session={session} />}
            </>
          )
        }
      >
        <Prompt session={session} />
        {phase === "paused" && panels && <panels.PausePanel session={session} />}
        {showsResult && panels && <panels.EndPanel session={session} ranking={ranking} />}
        {phase === "failed" && (
          <PlainPanel text={session.match.failure ?? ""} actions={{ Back: leaveGame }} />
        )}
        {phase === "paused" && fetched === "failed" && (
          <PlainPanel
            text="Paused"
            actions={{ Resume: () => session.resume(), Leave: leaveGame }}
          />
        )}
        {showsResult && fetched === "failed" && (
          <PlainPanel
            text={`${session.score.value} scored. The rest of the result comes when the server is back.`}
            actions={{ "Play again": playAgain, Back: leaveGame }}
          />
        )}
      </Stage>
    </SeatColors.Provider>
  );
}

function Tools({ session }: { session: Session }): JSX.Element {
  const phase = session.phase.value;
  return (
    <>
      <ViewsButton setup={session.match.plan.setup} />
      {isTouchScreen.value && (
        <IconButton
          icon="pad"
          label="Show a direction pad"
          pressed={showsPad.value}
          onClick={() => (showsPad.value = !showsPad.value)}
        />
      )}
      <IconButton
        icon={isMuted.value ? "muted" : "sound"}
        label={isMuted.value ? "Unmute" : "Mute"}
        onClick={toggleMute}
      />
      <IconButton
        icon="pause"
        label="Pause"
        disabled={phase !== "running" && phase !== "countdown"}
        onClick={() => session.pause()}
      />
    </>
  );
}

/** Looking away or turning the device pauses, and notes the game down in case the page never comes back. */
function usePauseWhenAway(session: Session): void {
  const pause = (): void => {
    session.pause();
    keepUnfinished();
  };
  useEffect(() => {
    const wasUpright = isUpright.peek();
    return () => {
      if (isUpright.peek() !== wasUpright && session.hasLivingPeople) pause();
    };
  }, [isUpright.value]);
  // Bots may be watched in one window while work goes on in another.
  useWindowEvent("blur", () => session.hasLivingPeople && pause());
  useWindowEvent("pagehide", pause);
  useWindowEvent("visibilitychange", () => document.hidden && pause());
}

/** Points for time or for steps would have a screen reader talking all the way. */
function announceMeal(session: Session): void {
  const { events } = session.scene.value;
  if (events.some(({ type, snake }) => type === "ate" && session.peopleSeats.includes(snake))) {
    announcement.value = `${session.score.peek()} scored`;
  }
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
