import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Replay } from "../../../replays/replay.ts";
import type { Frame } from "../../board/scene.ts";
import { formatDay } from "../../format.ts";
import { bestScore } from "../../play/tally.ts";
import { viewsOf } from "../../play/views.ts";
import { download } from "../../sharing/files.ts";
import { ShareDialog } from "../../sharing/ShareDialog.tsx";
import { useTitle, useWindowEvent } from "../../ui/hooks.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { DOWNLOAD, SHARE } from "../../ui/tool-icons.ts";
import { Figure, Progress } from "../game/Scores.tsx";
import { Ranking } from "../game/Ranking.tsx";
import { Stage } from "../game/Stage.tsx";
import { ViewsButton } from "../game/ViewsButton.tsx";
import type { Projector } from "./projector.ts";
import { TakeOver } from "./TakeOver.tsx";
import { Transport } from "./Transport.tsx";

export interface Showing {
  replay: Replay;
  projector: Projector;
  /** How it differs from what it claims. */
  problems: readonly string[];
}

interface ViewerProps extends Showing {
  onLeave: () => void;
}

export function Viewer({ replay, projector, problems, onLeave }: ViewerProps): JSX.Element {
  const { setup } = projector.timeline;
  const { title, id, presentation } = setup.mode;
  const names = replay.players.map(({ name }) => name);
  const [isSharing, setIsSharing] = useState(false);
  useTitle(`${title} replay`);
  useWindowEvent(
    "keydown",
    (event) => event.code === "Escape" && !event.repeat && !isSharing && onLeave(),
  );

  const frame = (nowMs: number): Frame => ({
    ...projector.frame(nowMs),
    labels: names.length > 1 && !projector.isPlaying.peek() ? names : undefined,
    views: viewsOf(setup),
  });
  const save = (): void =>
    download(
      `snakeyard-${id}-${replay.date.slice(0, 19).replaceAll(":", "")}.json`,
      JSON.stringify(replay),
    );
  const share = (): void => {
    projector.pause();
    setIsSharing(true);
  };
  const isRanking = presentation.scoreLayout === "ranking";

  return (
    <Stage
      title={`${title} replay`}
      scene={projector.scene}
      frame={frame}
      layout={isRanking ? "ranking" : "corners"}
      leave={<IconButton icon="back" label="Leave the replay" onClick={onLeave} />}
      tools={
        <>
          <ViewsButton setup={setup} />
          <IconButton icon={DOWNLOAD} label="Download" onClick={save} />
          <IconButton icon={SHARE} label="Share" onClick={share} />
        </>
      }
      scores={<ReplayBar replay={replay} projector={projector} />}
      ranking={<Ranking scene={projector.scene} names={names} ordered={isRanking} />}
      footer={
        <>
          {problems.length > 0 && (
            <p class="error" role="alert">
              This replay does not play out as it claims. {problems.join(" ")}
            </p>
          )}
          <Transport projector={projector} names={names}>
            <TakeOver replay={replay} projector={projector} />
          </Transport>
        </>
      }
    >
      {isSharing && (
        <ShareDialog
          noun="game"
          route="#/replay?game="
          text={JSON.stringify(replay)}
          onClose={() => setIsSharing(false)}
        />
      )}
    </Stage>
  );
}

function ReplayBar({ replay, projector }: Omit<Showing, "problems">): JSX.Element {
  const { setup } = projector.timeline;
  const { position } = projector.scene.value;
  const [only, another] = replay.players;
  const who = another ? "Replay" : only?.name;
  return (
    <div class="score-bar replay-bar">
      <p class="replay-title">
        <small>
          <bdi>{who}</bdi> · {formatDay(replay.date)}
        </small>
        <b>{replay.daily ? "Daily challenge" : setup.mode.title}</b>
      </p>
      <Progress setup={setup} position={position} />
      <Figure label="Score">{bestScore(position, [])}</Figure>
    </div>
  );
}
