import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { requestOf } from "../../../battlesnake/requests.ts";
import type { PlaybackController } from "../../lib/playback/playback-controller.ts";
import { useCopy } from "../../lib/sharing/use-copy.ts";
import { Dialog } from "../../lib/ui/Dialog.tsx";
import { ErrorText } from "../../lib/ui/ErrorText.tsx";
import { Select } from "../../lib/ui/Select.tsx";
import "../../lib/sharing/sharing.css";

interface MoveBodyDialogProps {
  playback: PlaybackController;
  names: readonly string[];
  onClose: () => void;
}

/** Each viewer's seat is remembered, since one bot is debugged over many turns. */
const chosenSeats = new WeakMap<PlaybackController, number>();

/** The turn that is shown, as a Battlesnake server in one of the seats would be sent it. */
export function MoveBodyDialog({ playback, names, onClose }: MoveBodyDialogProps): JSX.Element {
  const game = playback.timeline.gameAt(playback.turn.value);
  const { snakes } = game.position();
  const firstLiving = Math.max(
    0,
    snakes.findIndex(({ alive }) => alive),
  );
  const [seat, setSeat] = useState(chosenSeats.get(playback) ?? firstLiving);
  const field = useRef<HTMLTextAreaElement>(null);
  const body = JSON.stringify(requestOf(game.observe(seat), { gameId: "snakeyard-replay", names }));
  const { copy, isCopied, problem } = useCopy(field, body, "body");
  const choose = (chosen: number): void => {
    chosenSeats.set(playback, chosen);
    setSeat(chosen);
  };

  return (
    <Dialog title={`Turn ${game.turn} as a /move body`} onClose={onClose}>
      <p class="faint">Post it to your Battlesnake server, or paste it into the Workshop.</p>
      <div class="share-link">
        <Select
          label="The snake that is asked"
          value={seat}
          options={names.map((name, one) => [one, snakes[one]?.alive ? name : `${name} (out)`])}
          onChoose={choose}
        />
        <button class="button primary" autofocus onClick={copy}>
          {isCopied ? "Copied" : "Copy"}
        </button>
      </div>
      <textarea ref={field} class="json-field" readOnly aria-label="Body" value={body} />
      <ErrorText error={problem} />
    </Dialog>
  );
}
