/** The event's twists, whole. The live state only lists them, so they are fetched when it changes. */
import { computed, effect, signal } from "@preact/signals";
import type { StoredTwist } from "../../../../game/twists/twist-program.ts";
import { TWISTS_PATH } from "../../../../protocol/competition/public.ts";
import type { CompetitionSettings } from "../../../../protocol/competition/settings.ts";
import { requestHost, retryUntilAnswered } from "./host-api.ts";
import { competition } from "./live-competition.ts";

/** Null until they are known. While new ones are on their way, these are the last. */
export const eventTwists = signal<readonly StoredTwist[] | null>(null);

/** The competition's settings with its twists whole, once both are known. */
export const eventSettings = computed((): CompetitionSettings | null => {
  const twists = eventTwists.value;
  return competition.value && twists && { ...competition.value.settings, twists };
});

/** As text, which stays the same from one message to the next. */
const listing = computed(
  () => competition.value && JSON.stringify(competition.value.settings.twists ?? []),
);

effect(() => {
  if (listing.value === null) return;
  const listed = competition.peek()?.settings.twists ?? [];
  const outdated = new AbortController();
  if (listed.every((twist) => typeof twist === "string")) eventTwists.value = listed;
  else void fetchTwists(outdated.signal).catch(() => null);
  return () => outdated.abort();
});

async function fetchTwists(signal: AbortSignal): Promise<void> {
  const ask = (): Promise<StoredTwist[]> => requestHost("GET", TWISTS_PATH);
  const twists = await retryUntilAnswered(ask, { signal });
  if (!signal.aborted) eventTwists.value = twists;
}
