/** Being in the competition: getting in, the token that proves it, signing out and being signed out. */
import { batch } from "@preact/signals";
import * as v from "valibot";
import type { BotCode } from "../../../../protocol/competition/bot-code.ts";
import {
  JOIN_PATH,
  type JoinRequest,
  ME_PATH,
  type ParticipantProfile,
} from "../../../../protocol/competition/participant.ts";
import { LANGUAGES } from "../../../../sandbox/languages.ts";
import { booleanSchema, fields, oneOf, text } from "../../../../util/schema.ts";
import { notify } from "../../../lib/browser/notices.ts";
import { COMPETITION_PREFIX, preference } from "../../../lib/db/preference.ts";
import { randomId } from "../../../lib/util/random-id.ts";
import { resetFixedOpponents } from "../../workshop/index.ts";
import { isRefusal, requestHost, retryUntilAnswered } from "../shared/host-api.ts";
import { storedEntryKey } from "../shared/stored-entry.ts";

const TOKEN_FORM = /^[\w-]{1,200}$/;

export const token = preference(`${COMPETITION_PREFIX}token`, v.nullable(text(200)), null);

const botCodeSchema = v.union([
  fields({ source: v.string(), language: oneOf(LANGUAGES) }),
  // The first release stored only the text.
  v.pipe(
    v.string(),
    v.transform((source): BotCode => ({ source, language: "typescript" })),
  ),
]);

/** A bot that was submitted, and that the host has not answered yet. */
export const unsent = preference(`${COMPETITION_PREFIX}unsent`, v.nullable(botCodeSchema), null);

/** It outlives a reload, so that a join whose answer was lost does not find its own name taken. */
const attempt = preference(`${COMPETITION_PREFIX}attempt`, v.nullable(text(64)), null);

/** Whether they have to join again because the host forgot their token. */
export const wasSignedOut = preference(`${COMPETITION_PREFIX}wasPutOut`, booleanSchema, false);

/**
 * Who was here last, until they sign out. After being signed out by the host, they may bring their
 * work along.
 */
export const lastEntry = preference(
  `${COMPETITION_PREFIX}lastEntry`,
  v.nullable(fields({ key: text(100), name: text(100) })),
  null,
);

/** Set from signing in until the entry's work is restored. `bring` is the key of other work to add. */
export const arrival = preference(
  `${COMPETITION_PREFIX}arrival`,
  v.nullable(fields({ bring: v.nullable(text(100)) })),
  null,
);

function changeMember(given: string | null, bring: string | null = null): void {
  // A code or a token has no place in the address, or in the browser's Back button.
  if (location.hash.startsWith("#/event?")) location.replace("#/event");
  batch(() => {
    unsent.value = attempt.value = storedEntryKey.value = null;
    arrival.value = given === null ? null : { bring };
    wasSignedOut.value = false;
    token.value = given;
    resetFixedOpponents();
  });
}

/** @param bring The key of work in this browser that is to come along. "" is the browser's own. */
export async function join(request: JoinRequest, bring: string | null): Promise<void> {
  const body = { ...request, attempt: (attempt.value ??= randomId()) };
  changeMember((await requestHost<{ token: string }>("POST", JOIN_PATH, { body })).token, bring);
}

/** Learns which entry the token is for. */
export async function fetchOwnEntry(signal: AbortSignal): Promise<void> {
  const { key, name } = await readAsMember<ParticipantProfile>(ME_PATH, signal);
  signal.throwIfAborted();
  // The first release kept a participant's work among the browser's own.
  arrival.value ??= { bring: "" };
  lastEntry.value = { key, name };
  storedEntryKey.value = key;
}

export function forgetMember(): void {
  lastEntry.value = null;
  changeMember(null);
}

/** Asks as the participant. If the host no longer knows them, they are led back to joining. */
export async function requestAsMember<Answer>(
  method: "GET" | "POST" | "PUT" | "DELETE",
  path: string,
  body?: unknown,
): Promise<Answer> {
  const used = token.peek() ?? undefined;
  try {
    return await requestHost<Answer>(method, path, { token: used, body });
  } catch (error) {
    if (isRefusal(error, "unauthorised") && used === token.peek()) {
      changeMember(null);
      wasSignedOut.value = true;
    }
    throw error;
  }
}

/** Asks until the host answers, or `signal` aborts. */
export function readAsMember<Answer>(path: string, signal: AbortSignal): Promise<Answer> {
  return retryUntilAnswered(() => requestAsMember<Answer>("GET", path), { signal });
}

/** Follows the organiser's link back in. One that is dead leaves this browser as it was. */
export async function recover(given: string): Promise<void> {
  const ask = (): Promise<ParticipantProfile> => requestHost("GET", ME_PATH, { token: given });
  const me = TOKEN_FORM.test(given) ? await retryUntilAnswered(ask).catch(() => null) : null;
  if (!me) notify("That link does not work any more. Ask the organiser for a new one.");
  else if (given !== token.peek()) changeMember(given);
  location.replace("#/event");
}
