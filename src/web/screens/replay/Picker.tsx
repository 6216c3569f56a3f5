import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FilePicker } from "../../sharing/FilePicker.tsx";
import { useWindowEvent } from "../../ui/hooks.ts";
import { Icon } from "../../ui/Icon.tsx";
import { ScoreTable } from "../../ui/Leaderboard.tsx";
import { Page } from "../../ui/Page.tsx";
import { newestFirst, usePlayed } from "../history/played.ts";

const LATEST_SHOWN = 8;

interface PickerProps {
  /** Why the last file or link did not open. */
  problem: string | null;
  onFile: (file: File) => void;
}

export function Picker({ problem, onFile }: PickerProps): JSX.Element {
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
        <FilePicker label="Open a replay" class="primary large" onFile={onFile} />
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
