import type { JSX } from "preact";
import type { ParticipantSummary } from "../../../../protocol/competition/organiser.ts";
import { LANGUAGE_NAMES } from "../../../../sandbox/languages.ts";
import { counted } from "../../../../util/text.ts";

export function isFailing({ refusal, faultyGames }: ParticipantSummary): boolean {
  return refusal !== null || faultyGames > 0;
}

/** How someone's bot is doing, and why it fails if it does. */
export function BotState({ entry }: { entry: ParticipantSummary }): JSX.Element {
  const { version, language, games, faultyGames, lastFault, refusal } = entry;
  const facts = [
    `Version ${version}`,
    language && LANGUAGE_NAMES[language],
    counted(games, "game"),
  ];
  return (
    <div>
      <p class={version === 0 ? "faint" : ""}>
        {version === 0 ? "None yet" : facts.filter(Boolean).join(" · ")}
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
