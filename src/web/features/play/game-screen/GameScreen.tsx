import { useComputed, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { boardKey } from "../../../../replays/leaderboard.ts";
import type { Frame } from "../../../lib/board/scene.ts";
import { traitsOfSetup } from "../../../lib/board/still-scene.ts";
import { announcement } from "../../../lib/browser/notices.ts";
import { LazyCrowdLayout } from "../../../lib/game-view/crowd/lazy-layout.ts";
import { MuteButton, PadButton } from "../../../lib/game-view/GameButtons.tsx";
import { GameLayout } from "../../../lib/game-view/GameLayout.tsx";
import { SeatColors } from "../../../lib/game-view/seat-colors.ts";
import { useBotColors } from "../../../lib/game-view/use-bot-colors.ts";
import { showsPad } from "../../../lib/input/touch-pad-setting.ts";
import { useLeaderboard } from "../../../lib/scores/use-leaderboard.ts";
import { isPhone, isPortrait, isTouchScreen } from "../../../lib/ui/appearance.ts";
import { useTitle, useWindowEvent } from "../../../lib/ui/hooks.ts";
import { IconButton } from "../../../lib/ui/Icon.tsx";
import { lazyModule } from "../../../lib/ui/lazy-module.ts";
import { dailyTitle } from "../../../lib/util/format.ts";
import { handleGameKey } from "../controls/keyboard.ts";
import { useSwipes } from "../controls/pointer.ts";
import { pressDirection, steerOnScreen } from "../controls/steering.ts";
import { keepUnfinished, leaveGame, playAgain, retryGame } from "../game/current-game.ts";
import type { Session } from "../game/session.ts";
import { useOtherModes } from "../use-other-modes.ts";
import { FallbackPanel } from "./FallbackPanel.tsx";
import { Caption, Prompt } from "./Prompt.tsx";
import { ScoreBar } from "./ScoreBar.tsx";
import { usePanels } from "./use-panels.ts";
import "./overlays.css";

/** The fatal cell is in plain view for so long before the result covers it. */
const RESULT_DELAY_MS = 1000;
/** Name tags stay for the first few steps, while people find their snakes. */
const TAGGED_TURNS = 12;

/** A first game has neither of these, so they are no part of the first download. */
const useSnakeList = lazyModule(() => import("../../../lib/game-view/SnakeList.tsx"));
const useTouchPad = lazyModule(() => import("../../../lib/game-view/TouchPad.tsx"));

export function GameScreen({ session }: { session: Session }): JSX.Element {
  const { setup, players, daily, unranked } = session.match.plan;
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
  const list = useSnakeList(players.length > 1 || traitsOfSetup(setup).fullHealth !== null);
  const other = useOtherModes(setup.levels.length > 0 || traitsOfSetup(setup).hidesBoard);
  const modeParts = other === "failed" ? null : other;
  const pad = useTouchPad(showsPad.value);
  const headline = showsResult ? panels?.resultTextOf(session.match).headline : undefined;

  useTitle(title);
  useWindowEvent("keydown", (event) => handleGameKey(event, session));
  useSwipes(
    (direction) => steerOnScreen(session, 0, direction),
    () => session.press(),
  );
  usePauseWhenAway(session);
  useEffect(() => {
    if (!session.match.over) session.scoreToBeat.value = scoreToBeat;
  }, [scoreToBeat]);
  useSignalEffect(() => announceMeal(session));
  const level = useComputed(
    () => setup.levels[session.scene.value.position.level?.index ?? -1],
  ).value;
  useEffect(() => {
    if (level && session.peopleSeats.length > 0) modeParts?.noteReached(level);
  }, [level, modeParts]);

  const names = players.map(({ name }) => name);
  const tags = names.map((name, seat) => (session.peopleSeats.join() === `${seat}` ? "You" : name));
  const frame = (nowMs: number): Frame => {
    const played = session.frame(nowMs);
    const isSettling =
      played.scene.position.turn < TAGGED_TURNS || session.phase.peek() !== "running";
    return {
      ...played,
      labels: names.length > 1 && isSettling ? tags : undefined,
      views: modeParts?.viewsOf(setup),
      cleared: phase === "loading" || (scoreLayout === "banner" && showsResult),
    };
  };

  const Layout = scoreLayout === "crowd" ? LazyCrowdLayout : GameLayout;
  return (
    <SeatColors.Provider value={useBotColors(players)}>
      <Layout
        setup={setup}
        names={names}
        ownSeats={session.peopleSeats}
        title={title}
        scene={session.scene}
        frame={frame}
        layout={scoreLayout}
        plain={phase === "waiting" && names.length === 1 && !traitsOfSetup(setup).hidesBoard}
        leave={<IconButton icon="back" label="Leave the game" onClick={leaveGame} />}
        tools={
          <>
            {modeParts && <modeParts.ViewsButton setup={setup} />}
            <Tools session={session} />
          </>
        }
        scores={<ScoreBar session={session} record={record} headline={headline} />}
        ranking={
          list &&
          list !== "failed" && (
            <list.SnakeList
              scene={session.scene}
              names={names}
              ordered={scoreLayout === "ranking"}
            />
          )
        }
        footer={
          session.peopleSeats.length > 0 &&
          !showsResult && (
            <>
              {isPhone.value && <Caption session={session} />}
              {showsPad.value && pad && pad !== "failed" && (
                <pad.TouchPad onSteer={(direction) => pressDirection(session, 0, direction)} />
              )}
            </>
          )
        }
      >
        <Prompt session={session} />
        {phase === "paused" && panels && <panels.PausePanel session={session} />}
        {showsResult && panels && <panels.EndPanel session={session} ranking={ranking} />}
        {phase === "failed" && (
          <FallbackPanel
            text={session.match.failure ?? ""}
            actions={{ Back: leaveGame, "Try again": retryGame }}
          />
        )}
        {phase === "paused" && fetched === "failed" && (
          <FallbackPanel
            text="Paused"
            actions={{ Resume: () => session.resume(), Leave: leaveGame }}
          />
        )}
        {showsResult && fetched === "failed" && (
          <FallbackPanel
            text={`${session.score.value} scored. The rest of the result comes when the server is back.`}
            actions={{ "Play again": playAgain, Back: leaveGame }}
          />
        )}
      </Layout>
    </SeatColors.Provider>
  );
}

function Tools({ session }: { session: Session }): JSX.Element {
  const phase = session.phase.value;
  return (
    <>
      {isTouchScreen.value && <PadButton />}
      <MuteButton />
      <IconButton
        icon="pause"
        label="Pause"
        disabled={phase !== "running" && phase !== "countdown"}
        onClick={() => session.pause()}
      />
    </>
  );
}

/** Losing focus or rotating the device pauses, and saves the game in case the page never comes back. */
function usePauseWhenAway(session: Session): void {
  const pause = (): void => {
    session.pause();
    keepUnfinished();
  };
  useEffect(() => {
    const wasPortrait = isPortrait.peek();
    return () => {
      if (isPortrait.peek() !== wasPortrait && session.hasLivingPeople) pause();
    };
  }, [isPortrait.value]);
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
