/** The twists that a trial is played with. One's own go by their ids, and so follow their edits. */
import { computed, type ReadonlySignal, type Signal } from "@preact/signals";
import { TWIST_LIMITS } from "../../../game/twists/limits.ts";
import type { StoredTwist } from "../../../game/twists/twist-program.ts";
import { TWIST_IDS, type TwistId } from "../../../twist-api/built-in-ids.ts";
import { list, text } from "../../../util/schema.ts";
import { choiceOfOwn } from "../../lib/db/own-bots.ts";
import { fileOfTwist, ownTwists, type TwistSource } from "../../lib/db/own-twists.ts";
import { preference } from "../../lib/db/preference.ts";
import { inspectTwist } from "../../lib/twists/inspect-twist.ts";
import { inPlayingOrder } from "../../lib/twists/twist-choices.ts";

/** A twist whose file has not been loaded. It is enough to tell one game from another. */
export type UnloadedTwist = TwistId | TwistSource;

export interface ChosenTwists {
  /** Built-in ids, and `own:ID`. */
  readonly choices: Signal<string[]>;
  /** Without those that have been deleted. */
  readonly twists: ReadonlySignal<UnloadedTwist[]>;
}

export function chosenTwists(preferenceName: string): ChosenTwists {
  const choices = preference(preferenceName, list(text(200), 0, 4 * TWIST_LIMITS.twists), []);
  const twists = computed(() => [
    ...TWIST_IDS.filter((id) => choices.value.includes(id)),
    ...ownTwists.value.filter((own) => choices.value.includes(choiceOfOwn(own))).map(fileOfTwist),
  ]);
  return { choices, twists };
}

/** In the order in which a start screen would play them. Rejects if one does not load. */
export async function loadTwists(twists: readonly UnloadedTwist[]): Promise<StoredTwist[]> {
  const loaded: StoredTwist[] = [];
  for (const twist of twists)
    loaded.push(typeof twist === "string" ? twist : await inspectTwist(twist));
  return inPlayingOrder(loaded);
}
