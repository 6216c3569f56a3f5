import type { JSX } from "preact";
import type { ReportIndex } from "../../../protocol/report.ts";
import { download } from "../../lib/browser/files.ts";
import { useAsync } from "../../lib/browser/use-async.ts";
import { EmbeddedReplay } from "../../lib/playback/EmbeddedReplay.tsx";
import { PlaybackController } from "../../lib/playback/playback-controller.ts";
import { Timeline } from "../../lib/playback/timeline.ts";
import { Dialog } from "../../lib/ui/Dialog.tsx";
import { loadReplay } from "./load-data.ts";

interface GameDialogProps {
  game: number;
  index: ReportIndex;
  onClose: () => void;
}

export function GameDialog({ game, index, onClose }: GameDialogProps): JSX.Element {
  const { value: loaded, problem } = useAsync(async () => {
    const replay = await loadReplay(game, index);
    return { replay, playback: new PlaybackController(new Timeline(replay)) };
  }, [game]);

  return (
    <Dialog title={`Game ${game}`} onClose={onClose}>
      {problem && <p role="alert">{problem}</p>}
      {loaded && (
        <EmbeddedReplay
          playback={loaded.playback}
          names={loaded.replay.players.map(({ name }) => name)}
        >
          <button
            class="button"
            onClick={() => download(`game-${game}.json`, JSON.stringify(loaded.replay))}
          >
            Download
          </button>
        </EmbeddedReplay>
      )}
    </Dialog>
  );
}
