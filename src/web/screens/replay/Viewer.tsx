import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { whyNoRequest } from "../../../battlesnake/requests.ts";
import type { Replay } from "../../../replays/replay.ts";
import type { Frame } from "../../board/scene.ts";
import { dailyTitle, formatDay } from "../../format.ts";
import { bestScore } from "../../play/tally.ts";
import { viewsOf } from "../../play/views.ts";
import { download } from "../../sharing/files.ts";
import { ShareDialog } from "../../sharing/ShareDialog.tsx";
import { useTitle, useWindowEvent } from "../../ui/hooks.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { SeatColors } from "../../ui/seat-colors.ts";
import { BRACES, DOWNLOAD, SHARE } from "../../ui/tool-icons.ts";
import { Figure, Progress } from "../game/Scores.tsx";
import { Ranking } from "../game/Ranking.tsx";
import { Stage } from "../game/Stage.tsx";
import { ViewsButton } from "../game/ViewsButton.tsx";
import { MoveBodyDialog } from "./MoveBodyDialog.tsx";
import type { Showing } from "./showing.ts";
import { TakeOver } from "./TakeOver.tsx";
import { Transport } from "./Transport.tsx";

interface ViewerProps extends Showing {
  onLeave: () => void;
}

export function Viewer({ onLeave, ...showing }: ViewerProps): JSX.Element {
  const { replay, projector, names, colors, problems } = showing;
  const { setup } = projector.timeline;
  const { title, presentation } = setup.mode;
  const [dialog, setDialog] = useState<"share" | "move body" | null>(null);
  useTitle(`${title} replay`);
  useWindowEvent(
    "keydown",
    (event) =>
      event.code === "Escape" &&
      !event.repeat &&
      !document.querySelector("dialog[open]") &&
      onLeave(),
  );

  const frame = (nowMs: number): Frame => ({
    ...projector.frame(nowMs),
    labels: names.length > 1 && !projector.isPlaying.peek() ? names : undefined,
    views: viewsOf(setup),
  });
  const open = (wanted: typeof dialog): void => {
    projector.pause();
    setDialog(wanted);
  };
  const close = (): void => setDialog(null);
  const isRanking = presentation.scoreLayout === "ranking";
  const hasMoveBodies = useMemo(
    () => whyNoRequest(projector.timeline.gameAt(0).observe(0)) === null,
    [projector],
  );

  return (
    <SeatColors.Provider value={colors}>
      <Stage
        title={`${title} replay`}
        scene={projector.scene}
        frame={frame}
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
        scores={<ReplayBar {...showing} />}
        ranking={<Ranking scene={projector.scene} names={names} ordered={isRanking} />}
        footer={
          <>
            {problems.length > 0 && (
              <p class="error" role="alert">
                This replay does not play out as it claims. {problems.join(" ")}
              </p>
            )}
            <Transport projector={projector} names={names}>
              {replay && <TakeOver replay={replay} projector={projector} />}
            </Transport>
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
          <MoveBodyDialog projector={projector} names={names} onClose={close} />
        )}
      </Stage>
    </SeatColors.Provider>
  );
}

function save(replay: Replay): void {
  const moment = replay.date.slice(0, 19).replaceAll(":", "");
  download(`snakeyard-${replay.setup.mode}-${moment}.json`, JSON.stringify(replay));
}

function ReplayBar({ replay, projector, names }: Showing): JSX.Element {
  const { setup } = projector.timeline;
  const { position } = projector.scene.value;
  const who = names.length > 1 ? "Replay" : names[0];
  return (
    <div class="score-bar replay-bar">
      <p class="replay-title">
        <small>
          <bdi>{who}</bdi> · {replay ? formatDay(replay.date) : "from a log"}
        </small>
        <b>{replay?.daily ? dailyTitle(replay.daily) : setup.mode.title}</b>
      </p>
      <Progress setup={setup} position={position} />
      <Figure label="Score">{bestScore(position, [])}</Figure>
    </div>
  );
}
