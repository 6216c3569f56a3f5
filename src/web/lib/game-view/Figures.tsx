import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Position } from "../../../engine/types.ts";
import { withoutBotLimits } from "../../../game/bot-limits.ts";
import type { ResolvedSetup } from "../../../game/resolved-setup.ts";
import "./scores.css";

export function Figure({ label, value }: { label: string; value: number | string }): JSX.Element {
  const id = useId();
  return (
    <div class="figure">
      <label for={id}>{label}</label>
      {/* An output would be read out at every step. The score is announced more sparingly. */}
      <output id={id} aria-live="off">
        {value}
      </output>
    </div>
  );
}

export interface ProgressProps {
  setup: ResolvedSetup;
  position: Position;
}

/** Nothing in a game with no limit of its own. */
export function TurnsLeft({ setup, position }: ProgressProps): JSX.Element | null {
  const { maxTurns } = withoutBotLimits(setup).options;
  if (typeof maxTurns !== "number") return null;
  return <Figure label="Turns left" value={maxTurns - position.turn} />;
}
