import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { OpenButton } from "../../opening/OpenButton.tsx";
import { useWindowEvent } from "../../ui/hooks.ts";
import { Icon } from "../../ui/Icon.tsx";
import { ScoreTable } from "../../ui/Leaderboard.tsx";
import { Page } from "../../ui/Page.tsx";
import { newestFirst } from "../history/played-games.ts";
import { usePlayed } from "../history/use-played.ts";

const LATEST_SHOWN = 8;

interface PickerProps {
  /** Why the game in the address did not open. */
  problem: string | null;
}

export function Picker({ problem }: PickerProps): JSX.Element {
  const latest = newestFirst(usePlayed() ?? []).slice(0, LATEST_SHOWN);
  const [isDragging, setIsDragging] = useState(false);
  useWindowEvent("dragover", () => setIsDragging(true));
  useWindowEvent("dragleave", () => setIsDragging(false));
  useWindowEvent("drop", () => setIsDragging(false));

  return (
    <Page title="Replays" class="replay-picker">
      <header>
        <h1>Replays</h1>
        <p class="lead">
          Every game is recorded. Open one from a leaderboard or from your{" "}
          <a href="#/history">history</a>, or bring a file: a replay, or a Battlesnake log.
        </p>
      </header>
      <div class={isDragging ? "drop-zone ready" : "drop-zone"}>
        <Icon name="replay" />
        <OpenButton label="Open a replay" class="primary large" />
        <p class="faint drop-hint">or drop one here</p>
        {problem && (
          <p class="error" role="alert">
            {problem}
          </p>
        )}
      </div>
      {latest.length > 0 && (
        <section class="card">
          <h2>Your latest games</h2>
          <ScoreTable label="Your latest games" places={latest} />
        </section>
      )}
    </Page>
  );
}
