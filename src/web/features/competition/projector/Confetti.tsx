import type { JSX } from "preact";
import { listOf } from "../../../../util/lists.ts";
import "./confetti.css";

const PIECES = 70;

const pieces = listOf(PIECES, (index) => (
  <i key={index} style={{ "--across": index / PIECES, "--luck": Math.random() }} />
));

export function Confetti(): JSX.Element {
  return <div class="confetti">{pieces}</div>;
}
