/** What the host holds of this participant, and keeping it in sync with this browser. */
import { computed, effect, signal, untracked } from "@preact/signals";
import pLimit from "p-limit";
import { type BotCode, isSameCode } from "../../../../protocol/competition/bot-code.ts";
import {
  BOT_PATH,
  ME_PATH,
  type ParticipantProfile,
  type SubmittedBot,
} from "../../../../protocol/competition/participant.ts";
import { RequestRefusedError } from "../../../lib/api/server.ts";
import { keepVersion } from "../../../lib/db/bot-store.ts";
import type { OwnBot } from "../../../lib/db/database.ts";
import { passedLessons } from "../../../lib/db/lesson-progress.ts";
import { languageOfOwn } from "../../../lib/db/own-bots.ts";
import { openBot, type RejectedSource } from "../../workshop/index.ts";
import { loadFailureOf, retryUntilAnswered } from "../shared/host-api.ts";
import { competition, isConnected } from "../shared/live-competition.ts";
import { needsReload, storedEntryKey } from "../shared/stored-entry.ts";
import { fetchOwnEntry, lastEntry, requestAsMember, token, unsent } from "./membership.ts";
import { repeatOnChange } from "./repeat-on-change.ts";
import { followOwnWork, isRestored } from "./work-sync.ts";

/** The competition's state shows no sign of a new link, nor of changes to somebody without a bot. */
const MAX_POLL_MS = 15_000;

export const me = signal<ParticipantProfile | null>(null);
export const submitted = signal<SubmittedBot | null>(null);
/** The last bot that did not load at the host. */
const rejected = signal<(BotCode & RejectedSource) | null>(null);
/** Why the host refused the open bot, for as long as that is as it was then. */
export const openBotRejection = computed(() =>
  rejected.value && openBot.value && isSameCode(rejected.value, codeOf(openBot.value))
    ? rejected.value
    : null,
);
/** Why `unsent` is still waiting. */
export const sendError = signal<string | null>(null);
/**
 * Why the host took no bot, where the code was not at fault. It holds until the competition's rules
 * change.
 */
export const submitRefusal = signal<string | null>(null);

const submissionRules = computed(() => {
  const { settings, isSettling, final } = competition.value ?? {};
  return JSON.stringify([settings?.isFrozen, settings?.deadline, isSettling, !final]);
});

/** It changes when the competition's state shows that `me` may have. */
const changeKey = computed(() => {
  const { id, joined, standings = [] } = competition.value ?? {};
  const own = standings.find((standing) => standing.id === me.value?.id);
  return JSON.stringify([
    isConnected.value,
    id,
    own ? [own.name, own.version, own.games] : joined,
    submitted.value?.version,
  ]);
});

export function codeOf(bot: OwnBot): BotCode {
  return { source: bot.source, language: languageOfOwn(bot) };
}

export function submit(bot: OwnBot): void {
  keepVersion(bot);
  rejected.value = submitRefusal.value = null;
  unsent.value = codeOf(bot);
}

/** Goes on for as long as the page is open, so a submission gets through from any screen. */
export function syncEntry(): void {
  submissionRules.subscribe(() => (submitRefusal.value = null));
  effect(() => {
    me.value = submitted.value = rejected.value = null;
    isRestored.value = false;
    if (token.value === null || needsReload.value) return;
    const ended = new AbortController();
    const follow = storedEntryKey.value === null ? fetchOwnEntry : followEntry;
    // Each ends with an error only when the token has gone, and then this runs again.
    untracked(() => follow(ended.signal)).catch(() => null);
    return () => ended.abort();
  });
}

function followEntry(ended: AbortSignal): Promise<void> {
  void repeatOnChange(changeKey, () => refresh(ended), ended, MAX_POLL_MS);
  ended.addEventListener("abort", sendSubmissions());
  ended.addEventListener("abort", effect(reportLessons));
  return followOwnWork(ended);
}

async function refresh(ended: AbortSignal): Promise<void> {
  const latest = await requestAsMember<ParticipantProfile>("GET", ME_PATH);
  ended.throwIfAborted();
  me.value = latest;
  // The organiser may have renamed them.
  if (latest.name !== lastEntry.peek()?.name)
    lastEntry.value = { key: latest.key, name: latest.name };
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
    const code = unsent.value;
    if (code === null) return;
    const outdated = new AbortController();
    void inOrder(send, code, outdated.signal);
    return () => outdated.abort();
  });
}

async function send(code: BotCode, outdated: AbortSignal): Promise<void> {
  try {
    const { version } = await retryUntilAnswered(
      () => requestAsMember<{ version: number }>("PUT", BOT_PATH, code),
      { signal: outdated, onError: (errorText) => (sendError.value = errorText) },
    );
    if (!outdated.aborted) noteSubmitted({ ...code, version });
  } catch (error) {
    const failure = loadFailureOf(error);
    if (!failure && error instanceof RequestRefusedError) submitRefusal.value = error.message;
    if (failure && !outdated.aborted) {
      rejected.value = { ...code, message: failure.message, line: failure.line ?? undefined };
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
