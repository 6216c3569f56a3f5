import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { playAgain } from "../../play/current-game.ts";
import type * as Panels from "./panels.ts";

/** If the server has gone since the page was loaded, a game can still be paused and ended. */
const BARE: typeof Panels = {
  Headline: () => <h2>Game Over</h2>,
  EndPanel: () => <BarePanel label="Play again" onClick={playAgain} />,
  PausePanel: ({ session }) => <BarePanel label="Resume" onClick={() => session.resume()} />,
};

function BarePanel({ label, onClick }: { label: string; onClick: () => void }): JSX.Element {
  return (
    <button class="prompt skip" ref={(button) => button?.focus()} onClick={onClick}>
      {label}
    </button>
  );
}

export const panels = signal<typeof Panels | null>(null);

export async function fetchPanels(): Promise<void> {
  panels.value = await import("./panels.ts").catch(() => BARE);
}
