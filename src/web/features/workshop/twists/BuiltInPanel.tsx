import type { JSX } from "preact";
import { TWIST_IDS } from "../../../../twist-api/built-in-ids.ts";
import { infoOf } from "../../../lib/twists/twist-words.ts";
import { openCopyOf } from "./twist-state.ts";

/** Each built-in twist is an example, since it uses nothing that another twist could not. */
export function BuiltInPanel(): JSX.Element {
  return (
    <div class="rows">
      <p class="faint">Choose a built-in twist to open a copy of its code, in TypeScript.</p>
      {TWIST_IDS.map((id) => (
        <button key={id} class="row-button twist-action" onClick={() => void openCopyOf(id)}>
          <b>{infoOf(id).name}</b> <span>{infoOf(id).summary}</span>
        </button>
      ))}
    </div>
  );
}
