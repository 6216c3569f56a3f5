import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { requestOf } from "../../../battlesnake/requests.ts";
import { useCopy } from "../../sharing/copy.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import type { Projector } from "./projector.ts";
import "../../sharing/sharing.css";

interface MoveBodyDialogProps {
  projector: Projector;
  names: readonly string[];
  onClose: () => void;
}

/** Each viewer's seat is remembered, since one bot is debugged over many turns. */
const chosenSeats = new WeakMap<Projector, number>();

/** The turn that is shown, as a Battlesnake server in one of the seats would be sent it. */
export function MoveBodyDialog({ projector, names, onClose }: MoveBodyDialogProps): JSX.Element {
  const game = projector.timeline.gameAt(projector.turn.value);
  const { snakes } = game.position();
  const firstLiving = Math.max(
    0,
    snakes.findIndex(({ alive }) => alive),
  );
  const [seat, setSeat] = useState(chosenSeats.get(projector) ?? firstLiving);
  const field = useRef<HTMLTextAreaElement>(null);
  const body = JSON.stringify(requestOf(game.observe(seat), { gameId: "snakeyard-replay", names }));
  const { copy, isCopied, problem } = useCopy(field, body, "body");
  const choose = (chosen: number): void => {
    chosenSeats.set(projector, chosen);
    setSeat(chosen);
  };

  return (
    <Dialog title={`Turn ${game.turn} as a /move body`} onClose={onClose}>
      <p class="faint">Post it to your Battlesnake server, or paste it into the Workshop.</p>
      <div class="share-link">
        <select
          aria-label="The snake that is asked"
          value={seat}
          onChange={(event) => choose(Number(event.currentTarget.value))}
        >
          {names.map((name, one) => (
            <option key={one} value={one}>
              {snakes[one]?.alive ? name : `${name} (out)`}
            </option>
          ))}
        </select>
        <button class="button primary" autofocus onClick={copy}>
          {isCopied ? "Copied" : "Copy"}
        </button>
      </div>
      <textarea ref={field} class="json-field" readOnly aria-label="Body" value={body} />
      {problem && (
        <p class="error" role="alert">
          {problem}
        </p>
      )}
    </Dialog>
  );
}
