import type { JSX } from "preact";
import type { Mode } from "../../../modes/mode.ts";

export function ModeCard({ mode }: { mode: Mode }): JSX.Element {
  return (
    <li>
      <a class="card mode-card" href={`#/play/${mode.id}`}>
        <h2>{mode.title}</h2>
        <p>{mode.tagline}</p>
      </a>
    </li>
  );
}
