import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../util/errors.ts";
import type { ReportIndex } from "../../protocol/report.ts";
import type { Replay } from "../../replays/replay.ts";
import { Projector } from "../screens/replay/projector.ts";
import { Screening } from "../screens/replay/Screening.tsx";
import { Timeline } from "../screens/replay/timeline.ts";
import { download } from "../sharing/files.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { replayOf } from "./data.ts";

interface WatchProps {
  game: number;
  index: ReportIndex;
  onClose: () => void;
}

export function Watch({ game, index, onClose }: WatchProps): JSX.Element {
  const [showing, setShowing] = useState<{ replay: Replay; projector: Projector } | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    replayOf(game, index)
      .then((replay) => setShowing({ replay, projector: new Projector(new Timeline(replay)) }))
      .catch((error: unknown) => setProblem(messageOf(error)));
  }, [game]);

  return (
    <Dialog title={`Game ${game}`} onClose={onClose}>
      {problem && <p role="alert">{problem}</p>}
      {showing && (
        <Screening
          projector={showing.projector}
          names={showing.replay.players.map(({ name }) => name)}
        >
          <button
            class="button"
            onClick={() => download(`game-${game}.json`, JSON.stringify(showing.replay))}
          >
            Download
          </button>
        </Screening>
      )}
    </Dialog>
  );
}
