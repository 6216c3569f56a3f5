import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { compare, type Comparison, describeComparison } from "../../../arena/compare.ts";
import { counted } from "../../../engine/input-error.ts";
import { storeSetup } from "../../../game/setup.ts";
import { keepVersion, versionsOf } from "../../own-bots/shelf.ts";
import type { BotVersion, OwnBot } from "../../storage/database.ts";
import { Background } from "./background.ts";
import { budget, mode, nameOfVersion, portableOwn, wholeTrialOf } from "./desk.ts";
import { FaultText } from "./FaultText.tsx";

const MAX_GAMES = 400;

const comparing = new Background();

/** It goes on while other tabs are looked at, so it is kept out here. */
const latest = signal<{ bot: string; soFar: Comparison | null; verdict?: string } | null>(null);

async function compareWith(bot: OwnBot, version: BotVersion): Promise<void> {
  keepVersion(bot);
  const names = [nameOfVersion(versionsOf(bot).at(-1) ?? version), nameOfVersion(version)] as const;
  latest.value = { bot: bot.id, soFar: null };
  const comparison = await comparing.start((runner) =>
    compare(
      {
        first: portableOwn(bot),
        second: portableOwn({ name: names[1], source: version.source }),
        against: [],
        setup: storeSetup(wholeTrialOf(bot).setup),
        maxGames: MAX_GAMES,
        budget: budget.peek(),
      },
      runner,
      (soFar) => (latest.value = { bot: bot.id, soFar }),
    ),
  );
  if (comparison) {
    latest.value = {
      bot: bot.id,
      soFar: comparison,
      verdict: describeComparison(comparison, ...names),
    };
  }
}

/** Plays the bot as it stands against an earlier version, until it is clear which is stronger. */
export function ComparePanel({ bot }: { bot: OwnBot }): JSX.Element {
  const [chosenId, setChosenId] = useState<string | null>(null);
  const earlier = versionsOf(bot)
    .filter(({ source }) => source !== bot.source)
    .reverse();
  const version = earlier.find(({ id }) => id === chosenId) ?? earlier[0];
  const isBusy = comparing.isBusy.value;
  const failure = comparing.failure.value;
  const { soFar, verdict } = latest.value?.bot === bot.id ? latest.value : {};
  if (!version) {
    return (
      <p class="empty">Change your bot, and you can play it here against what it was before.</p>
    );
  }

  return (
    <div class="compare">
      <p class="faint">
        One game proves little. This plays pairs of {mode.value.title} games in the background,
        until luck is ruled out.
      </p>
      <div>
        <select
          aria-label="The version to compare with"
          value={version.id}
          onChange={(event) => setChosenId(event.currentTarget.value)}
        >
          {earlier.map((one) => (
            <option key={one.id} value={one.id}>
              Against {nameOfVersion(one)}
            </option>
          ))}
        </select>
        <button
          class={isBusy ? "button" : "button primary"}
          onClick={() => (isBusy ? comparing.stop() : void compareWith(bot, version))}
        >
          {isBusy ? "Stop" : "Compare"}
        </button>
      </div>
      {isBusy && (
        <p class="budget">
          <progress aria-label="Games played" value={soFar?.games ?? 0} max={MAX_GAMES} />
          {counted(soFar?.games ?? 0, "game")} of at most {MAX_GAMES}
        </p>
      )}
      <div role="status">{failure ? <FaultText fault={failure.message} /> : <b>{verdict}</b>}</div>
    </div>
  );
}
