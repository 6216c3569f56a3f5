import type { JSX } from "preact";
import type { ParticipantSummary } from "../../../../protocol/competition/organiser.ts";
import { counted } from "../../../../util/text.ts";

export function isFailing({ refusal, faultyGames }: ParticipantSummary): boolean {
  return refusal !== null || faultyGames > 0;
}

/** How someone's bot is doing, and why it fails if it does. */
export function BotState({ entry }: { entry: ParticipantSummary }): JSX.Element {
  const { version, games, faultyGames, lastFault, refusal } = entry;
  return (
    <div>
      <p class={version === 0 ? "faint" : ""}>
        {version === 0 ? "None yet" : `Version ${version} · ${counted(games, "game")}`}
      </p>
      {refusal !== null && <p class="error">Last submission refused: {refusal}</p>}
      {faultyGames > 0 && (
        <p class="error">
          Failed in {counted(faultyGames, "game")}: {lastFault}
        </p>
      )}
    </div>
  );
}
