/** What the host holds of this participant, and keeping it in sync with this browser. */
import { computed, effect, signal, untracked } from "@preact/signals";
import pLimit from "p-limit";
import {
  BOT_PATH,
  ME_PATH,
  type ParticipantProfile,
  type SubmittedBot,
} from "../../../../protocol/competition/participant.ts";
import { isRecord } from "../../../../util/schema.ts";
import { RequestRefusedError } from "../../../lib/api/server.ts";
import { keepVersion } from "../../../lib/db/bot-store.ts";
import type { OwnBot } from "../../../lib/db/database.ts";
import { passedLessons } from "../../../lib/db/lesson-progress.ts";
import { sleep } from "../../../lib/util/sleep.ts";
import type { RejectedSource } from "../../workshop/index.ts";
import { retryUntilAnswered } from "../shared/host-api.ts";
import { isConnected, room } from "../shared/live-room.ts";
import { needsReload, storedEntryKey } from "../shared/stored-entry.ts";
import { fetchOwnEntry, requestAsMember, token, unsent } from "./membership.ts";
import { followOwnWork, isRestored } from "./work-sync.ts";

const DOES_NOT_LOAD = 422;
/** A busy ladder sends updates many times a second, to every browser in the room. */
const MIN_POLL_MS = 2000;
/** The room shows no sign of a new link, nor of changes to somebody without a bot. */
const MAX_POLL_MS = 15_000;

export const me = signal<ParticipantProfile | null>(null);
export const submitted = signal<SubmittedBot | null>(null);
/** The last text that did not load at the host. */
export const refused = signal<RejectedSource | null>(null);
/** Why `unsent` is still waiting. */
export const sendError = signal<string | null>(null);
/**
 * Why the host took no bot, where the code was not at fault. It holds until the room's rules
 * change.
 */
export const declined = signal<string | null>(null);

const submissionRules = computed(() => {
  const { settings, isSettling, final } = room.value ?? {};
  return JSON.stringify([settings?.isFrozen, settings?.deadline, isSettling, !final]);
});

/** It changes when the room shows that `me` may have. */
const changeKey = computed(() => {
  const { id, joined, standings = [] } = room.value ?? {};
  const own = standings.find((standing) => standing.id === me.value?.id);
  return JSON.stringify([
    isConnected.value,
    id,
    own ? [own.name, own.version, own.games] : joined,
    submitted.value?.version,
  ]);
});

export function submit(bot: OwnBot): void {
  keepVersion(bot);
  refused.value = declined.value = null;
  unsent.value = bot.source;
}

/** Goes on for as long as the page is open, so a submission gets through from any screen. */
export function syncEntry(): void {
  submissionRules.subscribe(() => (declined.value = null));
  effect(() => {
    me.value = submitted.value = refused.value = null;
    isRestored.value = false;
    if (token.value === null || needsReload.value) return;
    const ended = new AbortController();
    const isKnown = storedEntryKey.value !== null;
    // Each ends with an error only when the token has gone, and then this runs again.
    untracked(() => (isKnown ? followOwnWork : fetchOwnEntry)(ended.signal)).catch(() => null);
    const stops = isKnown
      ? [untracked(() => followMe(ended.signal)), sendSubmissions(), effect(reportLessons)]
      : [];
    return () => {
      ended.abort();
      for (const stop of stops) stop();
    };
  });
}

function followMe(ended: AbortSignal): () => void {
  let isStale = true;
  let lastAsked = -Infinity;
  const follow = async (): Promise<void> => {
    while (!ended.aborted) {
      if (isStale || performance.now() - lastAsked > MAX_POLL_MS) {
        isStale = false;
        lastAsked = performance.now();
        await refresh(ended).catch(() => (isStale = true));
      }
      await sleep(MIN_POLL_MS);
    }
  };
  void follow();
  return changeKey.subscribe(() => (isStale = true));
}

async function refresh(ended: AbortSignal): Promise<void> {
  const latest = await requestAsMember<ParticipantProfile>("GET", ME_PATH);
  ended.throwIfAborted();
  me.value = latest;
  if (latest.version === submitted.peek()?.version) return;
  const bot = await requestAsMember<SubmittedBot>("GET", BOT_PATH);
  ended.throwIfAborted();
  noteSubmitted(bot);
}

/** Responses can arrive out of order. */
function noteSubmitted(bot: SubmittedBot): void {
  if (bot.version >= (submitted.peek()?.version ?? 0)) submitted.value = bot;
}

/** One at a time, so that an older text never arrives after a newer one. */
function sendSubmissions(): () => void {
  const inOrder = pLimit(1);
  return effect(() => {
    const source = unsent.value;
    if (source === null) return;
    const outdated = new AbortController();
    void inOrder(send, source, outdated.signal);
    return () => outdated.abort();
  });
}

async function send(source: string, outdated: AbortSignal): Promise<void> {
  try {
    const { version } = await retryUntilAnswered(
      () => requestAsMember<{ version: number }>("PUT", BOT_PATH, { source }),
      { signal: outdated, onError: (errorText) => (sendError.value = errorText) },
    );
    if (!outdated.aborted) noteSubmitted({ source, version });
  } catch (error) {
    if (error instanceof RequestRefusedError && error.status !== DOES_NOT_LOAD)
      declined.value = error.message;
    else if (error instanceof RequestRefusedError && !outdated.aborted) {
      const { line, message } = isRecord(error.body) ? error.body : {};
      refused.value = {
        source,
        message: typeof message === "string" ? message : error.message,
        line: typeof line === "number" ? line : undefined,
      };
    }
  }
  sendError.value = null;
  if (!outdated.aborted) unsent.value = null;
}

function reportLessons(): () => void {
  const passed = passedLessons.value;
  const outdated = new AbortController();
  const report = (): Promise<unknown> => requestAsMember("PUT", `${ME_PATH}/lessons`, { passed });
  // A new browser has none to report. A refusal here is nothing that they could fix.
  if (passed.length > 0) retryUntilAnswered(report, { signal: outdated.signal }).catch(() => null);
  return () => outdated.abort();
}
