import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { whyNoRequest } from "../../../battlesnake/requests.ts";
import type { Replay } from "../../../replays/replay.ts";
import { download } from "../../lib/browser/files.ts";
import { bestScore } from "../../lib/game-view/best-score.ts";
import { LazyCrowdLayout } from "../../lib/game-view/crowd/lazy-layout.ts";
import { Figure } from "../../lib/game-view/Figures.tsx";
import { GoalProgress } from "../../lib/game-view/GoalProgress.tsx";
import { GameLayout } from "../../lib/game-view/GameLayout.tsx";
import { SeatColors } from "../../lib/game-view/seat-colors.ts";
import { SnakeList } from "../../lib/game-view/SnakeList.tsx";
import { ViewsButton } from "../../lib/game-view/ViewsButton.tsx";
import { LossNote } from "../../lib/playback/LossNote.tsx";
import { PlaybackControls } from "../../lib/playback/PlaybackControls.tsx";
import { ShareDialog } from "../../lib/sharing/ShareDialog.tsx";
import { ErrorText } from "../../lib/ui/ErrorText.tsx";
import { useTitle, useWindowEvent } from "../../lib/ui/hooks.ts";
import { IconButton } from "../../lib/ui/Icon.tsx";
import { BRACES, DOWNLOAD, SHARE } from "../../lib/ui/tool-icons.ts";
import { dailyTitle, formatDay, mixName } from "../../lib/util/format.ts";
import { keepTest } from "./keep-test.ts";
import type { LoadedReplay } from "./loaded-replay.ts";
import { MoveBodyDialog } from "./MoveBodyDialog.tsx";
import { TakeOver } from "./TakeOver.tsx";

interface ReplayViewerProps extends LoadedReplay {
  onLeave: () => void;
}

export function ReplayViewer({ onLeave, ...loadedReplay }: ReplayViewerProps): JSX.Element {
  const {
    replay,
    playback,
    names,
    colors,
    problems,
    warnings = [],
    isServed = false,
  } = loadedReplay;
  const { setup } = playback.timeline;
  const { title, presentation } = setup.mode;
  const [dialog, setDialog] = useState<"share" | "move body" | null>(null);
  useTitle(`${title} replay`);
  useWindowEvent("keydown", ({ code, repeat }) => {
    if (code === "Escape" && !repeat && !document.querySelector("dialog[open]")) onLeave();
  });

  const open = (wanted: typeof dialog): void => {
    playback.pause();
    setDialog(wanted);
  };
  const close = (): void => setDialog(null);
  const isRanking = presentation.scoreLayout === "ranking";
  const Layout = presentation.scoreLayout === "crowd" ? LazyCrowdLayout : GameLayout;
  const hasMoveBodies = useMemo(
    () => whyNoRequest(playback.timeline.gameAt(0).observe(0)) === null,
    [playback],
  );

  const failure = useMemo(() => {
    const { timeline } = playback;
    return timeline.gameAt(timeline.turns).position().twistFailure?.message ?? null;
  }, [playback]);

  return (
    <SeatColors.Provider value={colors}>
      <Layout
        setup={setup}
        names={names}
        title={`${title} replay`}
        scene={playback.scene}
        frame={(nowMs) => playback.frame(nowMs, names)}
        layout={isRanking ? "ranking" : "corners"}
        leave={<IconButton icon="back" label="Leave the replay" onClick={onLeave} />}
        tools={
          <>
            <ViewsButton setup={setup} />
            {hasMoveBodies && (
              <IconButton
                icon={BRACES}
                label="Copy this turn as a /move body"
                onClick={() => open("move body")}
              />
            )}
            {replay && <IconButton icon={DOWNLOAD} label="Download" onClick={() => save(replay)} />}
            {replay && <IconButton icon={SHARE} label="Share" onClick={() => open("share")} />}
          </>
        }
        scores={<ReplayBar {...loadedReplay} />}
        ranking={<SnakeList scene={playback.scene} names={names} ordered={isRanking} />}
        footer={
          <>
            {problems.length > 0 && (
              <p class="error" role="alert">
                This replay does not play out as it claims. {problems.join(" ")}
              </p>
            )}
            <ErrorText error={failure && `A twist failed, which ended the game. ${failure}`} />
            {warnings.length > 0 && <p class="faint replay-warning">{warnings.join(" ")}</p>}
            <LossNote playback={playback} names={names} keep={(test) => keepTest(test, isServed)} />
            <PlaybackControls playback={playback} names={names}>
              {replay && <TakeOver replay={replay} playback={playback} />}
            </PlaybackControls>
          </>
        }
      >
        {dialog === "share" && (
          <ShareDialog
            noun="game"
            route="#/replay?game="
            text={JSON.stringify(replay)}
            onClose={close}
          />
        )}
        {dialog === "move body" && (
          <MoveBodyDialog playback={playback} names={names} onClose={close} />
        )}
      </Layout>
    </SeatColors.Provider>
  );
}

function save(replay: Replay): void {
  const moment = replay.date.slice(0, 19).replaceAll(":", "");
  download(`snakeyard-${replay.setup.mode}-${moment}.json`, JSON.stringify(replay));
}

function ReplayBar({ replay, playback, names }: LoadedReplay): JSX.Element {
  const { setup } = playback.timeline;
  const { position } = playback.scene.value;
  const twists = mixName(setup);
  const who = names.length > 1 ? "Replay" : names[0];
  return (
    <div class="score-bar replay-bar">
      <p class="replay-title">
        <small>
          <bdi>{who}</bdi> · {replay ? formatDay(replay.date) : "from a file"}
        </small>
        <b title={twists}>
          {replay?.daily ? dailyTitle(replay.daily) : setup.mode.title}
          {twists && ` with ${twists}`}
        </b>
      </p>
      <GoalProgress setup={setup} position={position} />
      <Figure label="Score" value={bestScore(position, [])} />
    </div>
  );
}
