/** What the host holds of this participant, and keeping it in step with this browser. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { isRecord } from "../../../../util/schema.ts";
import {
  BOT_PATH,
  type Me,
  ME_PATH,
  type SubmittedBot,
} from "../../../../protocol/competition/participant.ts";
import { persistently, Refusal } from "../../../event/api.ts";
import { isConnected, room } from "../../../event/room.ts";
import { needsReload, storedEntryKey } from "../../../event/entry.ts";
import { passedLessons } from "../../../lessons/progress.ts";
import { keepVersion } from "../../../own-bots/shelf.ts";
import type { OwnBot } from "../../../storage/database.ts";
import { refused } from "../../workshop/runs.ts";
import { askAsMember, identify, token, unsent } from "./membership.ts";
import { followOwnWork, isRestored } from "./own-work.ts";

const DOES_NOT_LOAD = 422;
/** A busy ladder brings news many times a second, to every browser in the room. */
const SHORTEST_PAUSE_MS = 2000;
/** The room shows no sign of a new link, nor of what befalls somebody without a bot. */
const LONGEST_PAUSE_MS = 15_000;

export const me = signal<Me | null>(null);
export const submitted = signal<SubmittedBot | null>(null);
/** Why `unsent` is still waiting. */
export const sendingTrouble = signal<string | null>(null);
/** Why the host took no bot, where the code was not at fault. It holds until the room's rules change. */
export const declined = signal<string | null>(null);

const submissionRules = computed(() => {
  const { settings, isSettling, final } = room.value ?? {};
  return JSON.stringify([settings?.isFrozen, settings?.deadline, isSettling, !final]);
});

/** It changes when the room shows that `me` may have. */
const news = computed(() => {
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
export function keepInStep(): void {
  submissionRules.subscribe(() => (declined.value = null));
  effect(() => {
    me.value = submitted.value = refused.value = null;
    isRestored.value = false;
    if (token.value === null || needsReload.value) return;
    const ended = new AbortController();
    const isKnown = storedEntryKey.value !== null;
    // Each ends with an error only when the token has gone, and then this runs again.
    untracked(() => (isKnown ? followOwnWork : identify)(ended.signal)).catch(() => null);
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
      if (isStale || performance.now() - lastAsked > LONGEST_PAUSE_MS) {
        isStale = false;
        lastAsked = performance.now();
        await refresh(ended).catch(() => (isStale = true));
      }
      await new Promise((resolve) => setTimeout(resolve, SHORTEST_PAUSE_MS));
    }
  };
  void follow();
  return news.subscribe(() => (isStale = true));
}

async function refresh(ended: AbortSignal): Promise<void> {
  const latest = await askAsMember<Me>("GET", ME_PATH);
  ended.throwIfAborted();
  me.value = latest;
  if (latest.version === submitted.peek()?.version) return;
  const bot = await askAsMember<SubmittedBot>("GET", BOT_PATH);
  ended.throwIfAborted();
  noteSubmitted(bot);
}

/** Answers can overtake each other. */
function noteSubmitted(bot: SubmittedBot): void {
  if (bot.version >= (submitted.peek()?.version ?? 0)) submitted.value = bot;
}

/** One at a time, so that an older text never arrives after a newer one. */
function sendSubmissions(): () => void {
  let sending = Promise.resolve();
  return effect(() => {
    const source = unsent.value;
    if (source === null) return;
    const outdated = new AbortController();
    sending = sending.then(() => send(source, outdated.signal));
    return () => outdated.abort();
  });
}

async function send(source: string, outdated: AbortSignal): Promise<void> {
  try {
    const { version } = await persistently(
      () => askAsMember<{ version: number }>("PUT", BOT_PATH, { source }),
      { signal: outdated, onTrouble: (trouble) => (sendingTrouble.value = trouble) },
    );
    if (!outdated.aborted) noteSubmitted({ source, version });
  } catch (error) {
    if (error instanceof Refusal && error.status !== DOES_NOT_LOAD) declined.value = error.message;
    else if (error instanceof Refusal && !outdated.aborted) {
      const { line, message } = isRecord(error.body) ? error.body : {};
      refused.value = {
        source,
        message: typeof message === "string" ? message : error.message,
        line: typeof line === "number" ? line : undefined,
      };
    }
  }
  sendingTrouble.value = null;
  if (!outdated.aborted) unsent.value = null;
}

function reportLessons(): () => void {
  const passed = passedLessons.value;
  const outdated = new AbortController();
  const report = (): Promise<unknown> => askAsMember("PUT", `${ME_PATH}/lessons`, { passed });
  // A new browser has passed none, which is no news. A refusal here is nothing they could mend.
  if (passed.length > 0) persistently(report, { signal: outdated.signal }).catch(() => null);
  return () => outdated.abort();
}
