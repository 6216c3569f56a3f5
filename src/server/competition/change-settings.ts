import { changedSettings, isSameGame } from "../../protocol/competition/settings.ts";
import { isRecord } from "../../util/schema.ts";
import { CompetitionError } from "./competition-error.ts";
import { checkGameMayChange, updateSettings } from "./db/competitions.ts";
import type { CompetitionServices } from "./open-competition.ts";
import { readSentTwists } from "./twists/sent-twists.ts";

/**
 * A game with twists is tried out before it is accepted, whichever part of it has changed.
 * @param sent Some fields of `CompetitionSettings`.
 * @throws A `TwistProblemError` if its twists do not load, or fail in the trial.
 */
export async function changeSettings(
  { store, twistChecker }: CompetitionServices,
  sent: unknown,
): Promise<void> {
  const before = await store.read((tx) => tx.competition);
  const present = before.settings.twists ?? [];
  const change =
    isRecord(sent) && sent.twists !== undefined
      ? { ...sent, twists: await readSentTwists(sent.twists, present, twistChecker) }
      : sent;
  const tried = changedSettings(before.settings, change);
  if (!isSameGame(tried, before.settings)) {
    checkGameMayChange(before);
    await twistChecker.tryOut(tried);
  }
  await store.write((tx) => {
    const { settings: latest } = tx.competition;
    const settings = changedSettings(latest, change);
    if (settings.twists && !isSameGame(settings, tried) && !isSameGame(settings, latest)) {
      throw new CompetitionError(
        "conflict",
        "The game was changed while its twists were being tried. Save again.",
      );
    }
    return updateSettings(tx, settings);
  });
}
