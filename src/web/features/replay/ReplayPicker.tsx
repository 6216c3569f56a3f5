import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ScoreTable } from "../../lib/scores/ScoreTable.tsx";
import { newestFirst } from "../../lib/scores/played-games.ts";
import { usePlayedGames } from "../../lib/scores/use-played-games.ts";
import { OpenButton } from "../../lib/sharing/OpenButton.tsx";
import { ErrorText } from "../../lib/ui/ErrorText.tsx";
import { useWindowEvent } from "../../lib/ui/hooks.ts";
import { Icon } from "../../lib/ui/Icon.tsx";
import { Page } from "../../lib/ui/Page.tsx";

const LATEST_SHOWN = 8;

/** @param problem Why the game in the address did not open. */
export function ReplayPicker({ problem }: { problem: string | null }): JSX.Element {
  const latest = newestFirst(usePlayedGames() ?? []).slice(0, LATEST_SHOWN);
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
          <a href="#/history">history</a>, or bring a file: a replay, or from Battlesnake a log, a
          saved game or <code>/move</code> bodies.
        </p>
      </header>
      <div class={isDragging ? "drop-zone ready" : "drop-zone"}>
        <Icon name="replay" />
        <OpenButton label="Open a replay" class="primary large" />
        <p class="faint drop-hint">or drop one here</p>
        <ErrorText error={problem} />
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
