import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { listOf } from "../../../../util/lists.ts";
import "./confetti.css";

const PIECES = 70;

export function Confetti(): JSX.Element {
  const pieces = useMemo(
    () =>
      listOf(PIECES, (index) => (
        <i key={index} style={{ "--across": index / PIECES, "--luck": Math.random() }} />
      )),
    [],
  );
  return <div class="confetti">{pieces}</div>;
}
