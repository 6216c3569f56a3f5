/** The host's assignment. The live state has only its hash, so it is fetched when that changes. */
import { computed, effect, signal } from "@preact/signals";
import { ASSIGNMENT_PATH } from "../../../../protocol/competition/public.ts";
import { requestHost, retryUntilAnswered } from "./host-api.ts";
import { competition } from "./live-competition.ts";

/** Its YAML. Null if there is none, or it has not come yet. */
export const eventAssignment = signal<string | null>(null);

const hash = computed(() => competition.value?.assignment);

effect(() => {
  eventAssignment.value = null;
  if (hash.value === undefined) return;
  const outdated = new AbortController();
  const { signal: ended } = outdated;
  retryUntilAnswered(() => requestHost<{ text: string }>("GET", ASSIGNMENT_PATH), {
    signal: ended,
  }).then(
    ({ text }) => ended.aborted || (eventAssignment.value = text),
    () => null,
  );
  return () => outdated.abort();
});
