import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeComparison, describeGap } from "../../../arena/compare.ts";
import { allOf, counted } from "../../../util/text.ts";
import { clamp } from "../../lib/board/easing.ts";
import { versionsOf } from "../../lib/db/bot-store.ts";
import type { OwnBot } from "../../lib/db/database.ts";
import { Select } from "../../lib/ui/Select.tsx";
import { PERSON } from "../play/index.ts";
import {
  compareWith,
  comparing,
  comparison,
  comparisonChange,
  type ComparisonState,
  MAX_COMPARISON_GAMES,
} from "./comparison.ts";
import { FailureText } from "./FaultText.tsx";
import { labelOf, mode, nameOfVersion, opponents } from "./workshop-state.ts";

/** The Elo at either end of the picture of an estimate. */
const SCALE_ELO = 400;

/** Plays the bot as it stands against an earlier version, until it is clear which is stronger. */
export function ComparePanel({ bot }: { bot: OwnBot }): JSX.Element {
  const [chosenId, setChosenId] = useState<string | null>(null);
  const earlier = versionsOf(bot)
    .filter(({ source }) => source !== bot.source)
    .reverse();
  const version = earlier.find(({ id }) => id === chosenId) ?? earlier[0];
  const isBusy = comparing.isBusy.value;
  const failure = comparing.failure.value;
  if (!version) {
    return (
      <p class="empty">Change your bot, and you can play it here against what it was before.</p>
    );
  }

  return (
    <div class="compare">
      <p class="faint">{describeMethod()}</p>
      <div>
        <Select
          label="The version to compare with"
          value={version.id}
          options={earlier.map((one) => [one.id, `Against ${nameOfVersion(one)}`])}
          onChoose={setChosenId}
        />
        <button
          class={isBusy ? "button" : "button primary"}
          onClick={() => (isBusy ? comparing.stop() : void compareWith(bot, version))}
        >
          {isBusy ? "Stop" : "Compare"}
        </button>
      </div>
      {/* It is busy, so that a screen reader waits for the verdict and reads no estimate. */}
      <div role="status" aria-busy={isBusy}>
        {failure ? (
          <FailureText failure={failure} />
        ) : (
          comparison.value && <ComparisonResult {...comparison.value} />
        )}
      </div>
    </div>
  );
}

function describeMethod(): string {
  const { title } = mode.value;
  const bots = opponents.value.filter((seatChoice) => seatChoice !== PERSON).map(labelOf);
  const games =
    opponents.value.length === 0
      ? `Each version plays ${title} alone. The higher score wins, and then the longer life.`
      : bots.length === 0
        ? `The two versions play ${title} against each other.`
        : `Each version plays ${title} against ${allOf(bots)}.`;
  const note = opponents.value.includes(PERSON) ? " People sit this out." : "";
  return `${games}${note} They go on, seed by seed, until luck is ruled out.`;
}

function ComparisonResult({ soFar, names, isFinished }: ComparisonState): JSX.Element {
  const isBusy = comparing.isBusy.value;
  if (!soFar)
    return (
      <p class="faint">{isBusy ? "Playing the first games…" : "Stopped before any result."}</p>
    );
  const { games, elo, eloLow, eloHigh } = soFar;
  const at = (value: number): string => `${50 + 50 * clamp(value / SCALE_ELO, -1, 1)}%`;
  return (
    <>
      {comparisonChange.value && (
        <p class="outdated">This is for {names[0]}. The code has changed since.</p>
      )}
      {isBusy ? (
        <p>
          So far {describeGap(elo, eloLow, eloHigh)}, after {counted(games, "game")} of at most{" "}
          {MAX_COMPARISON_GAMES}.
        </p>
      ) : (
        <b>
          {!isFinished && "Stopped early. "}
          {describeComparison(soFar, ...names)}
        </b>
      )}
      {/* The interval as a bar, which narrows until it clears the middle. The words say the same. */}
      <div class="estimate" aria-hidden="true">
        <div style={{ "--low": at(eloLow), "--high": at(eloHigh), "--at": at(elo) }} />
        <small>← {names[1]}</small>
        <small>{names[0]} →</small>
      </div>
    </>
  );
}
