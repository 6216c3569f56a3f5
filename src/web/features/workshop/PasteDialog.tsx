import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../util/errors.ts";
import { Dialog } from "../../lib/ui/Dialog.tsx";
import { ErrorText } from "../../lib/ui/ErrorText.tsx";
import { Select } from "../../lib/ui/Select.tsx";
import { botCandidates, defaultOpponent } from "../play/index.ts";
import { pasted, readPasted } from "./pasted-position.ts";
import { rerun } from "./runs.ts";
import "../../lib/sharing/sharing.css";

export function PasteDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [text, setText] = useState("");
  const [opponent, setOpponent] = useState(pasted.peek()?.opponent ?? defaultOpponent(1));
  const [problem, setProblem] = useState<string | null>(null);
  const runFromPasted = (event: Event): void => {
    try {
      pasted.value = readPasted(text, opponent);
      rerun();
    } catch (error) {
      // The dialog stays, and so does the text.
      event.preventDefault();
      setProblem(messageOf(error));
    }
  };

  return (
    <Dialog title="Paste a position" onClose={onClose}>
      <form class="paste-form" method="dialog" onSubmit={runFromPasted}>
        <p class="faint">
          Paste the body of a Battlesnake <code>/move</code> request. Your bot plays on from there,
          as its <code>you</code>.
        </p>
        <textarea
          class="json-field"
          aria-label="Body"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <ErrorText error={problem} />
        <label class="setting">
          The other snakes
          <Select
            value={opponent}
            options={botCandidates().map(({ seatChoice, label }) => [seatChoice, label])}
            onChoose={setOpponent}
          />
        </label>
        <button class="button primary" disabled={text.trim() === ""}>
          Run from here
        </button>
      </form>
    </Dialog>
  );
}
