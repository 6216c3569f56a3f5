import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../../util/errors.ts";
import { usualOpponent } from "../../play/choices.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { botCandidates } from "../start/SeatsForm.tsx";
import { pasted, readPasted } from "./pasted.ts";
import { runAfresh } from "./runs.ts";
import "../../sharing/sharing.css";

export function PasteDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [text, setText] = useState("");
  const [opponent, setOpponent] = useState(pasted.peek()?.opponent ?? usualOpponent(1));
  const [problem, setProblem] = useState<string | null>(null);
  const open = (event: Event): void => {
    try {
      pasted.value = readPasted(text, opponent);
      runAfresh();
    } catch (error) {
      // The dialog stays, and so does the text.
      event.preventDefault();
      setProblem(messageOf(error));
    }
  };

  return (
    <Dialog title="Paste a position" onClose={onClose}>
      <form class="paste-form" method="dialog" onSubmit={open}>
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
        {problem && (
          <p class="error" role="alert">
            {problem}
          </p>
        )}
        <label class="setting">
          The other snakes
          <select value={opponent} onChange={(event) => setOpponent(event.currentTarget.value)}>
            {botCandidates().map(({ holder, label }) => (
              <option key={holder} value={holder}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <button class="button primary" disabled={text.trim() === ""}>
          Run from here
        </button>
      </form>
    </Dialog>
  );
}
