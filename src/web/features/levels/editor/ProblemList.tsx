import type { JSX } from "preact";
import type { Cell } from "../../../../engine/types.ts";
import { Icon } from "../../../lib/ui/Icon.tsx";
import type { EditorState } from "./editor-state.ts";

const MAX_LISTED = 20;

const TICK = "M5 12.5l4.5 4.5L19 7.5";
const SIGNS = {
  error: { word: "Error", icon: "M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM9 9l6 6M15 9l-6 6" },
  warning: { word: "Warning", icon: "M12 4l9 15.5H3zM12 10v4M12 17h0" },
} as const;

/** Choosing a problem takes the cursor to it. */
export function ProblemList({ editor }: { editor: EditorState }): JSX.Element {
  const problems = editor.problems.value;
  return (
    <section class="card problems" aria-label="Problems">
      <h2 aria-live="polite" class={editor.isPlayable.value ? "" : "error"}>
        {problems.length === 0 && <Icon name={TICK} />}
        {!editor.isPlayable.value && "Not playable yet"}
        {editor.isPlayable.value &&
          (problems.length === 0 ? "Ready to play" : "Playable, with warnings")}
      </h2>
      <ul>
        {problems.slice(0, MAX_LISTED).map(({ severity, message, cells: [cell] }, index) => {
          const words = (
            <>
              <Icon name={SIGNS[severity].icon} />
              <span class="visually-hidden">{SIGNS[severity].word}: </span>
              {message}
            </>
          );
          return (
            <li key={index} data-severity={severity}>
              {cell ? (
                <button type="button" title="Show on the board" onClick={() => show(editor, cell)}>
                  {words}
                </button>
              ) : (
                <p>{words}</p>
              )}
            </li>
          );
        })}
        {problems.length > MAX_LISTED && (
          <li class="faint">And {problems.length - MAX_LISTED} more.</li>
        )}
      </ul>
    </section>
  );
}

function show(editor: EditorState, cell: Cell): void {
  editor.cancelStroke();
  editor.choosePortal(cell);
  editor.seek(cell);
  document.querySelector<HTMLElement>(".drawing-area")?.focus();
}
