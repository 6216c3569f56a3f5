/** Being in the event: getting in, the token that proves it, and being put out. */
import { batch } from "@preact/signals";
import * as v from "valibot";
import { text, yesOrNo } from "../../../../engine/schema.ts";
import {
  BOT_PATH,
  JOIN_PATH,
  type JoinRequest,
  type SubmittedBot,
} from "../../../../protocol/event/participant.ts";
import { askHost, persistently, Refusal } from "../../../event/api.ts";
import { notify } from "../../../messages.ts";
import { addBot, botStore } from "../../../own-bots/shelf.ts";
import { freshSeed } from "../../../play/plan.ts";
import { ownBots } from "../../../storage/own-bots.ts";
import { EVENT_PREFIX, preference } from "../../../storage/preference.ts";
import { open } from "../../workshop/desk.ts";

const UNAUTHORISED = 401;
const TOKEN_FORM = /^[\w-]{1,200}$/;

export const token = preference(`${EVENT_PREFIX}token`, v.nullable(text(200)), null);

/** A text that was submitted, and that the host has not answered yet. */
export const unsent = preference(`${EVENT_PREFIX}unsent`, v.nullable(v.string()), null);

/** It outlives a reload, so that a join whose answer was lost does not find its own name taken. */
const attempt = preference(`${EVENT_PREFIX}attempt`, v.nullable(text(64)), null);

/** Whether they have to join again because the host forgot their token. */
export const wasPutOut = preference(`${EVENT_PREFIX}wasPutOut`, yesOrNo, false);

function becomeMember(given: string | null): void {
  batch(() => {
    unsent.value = attempt.value = null;
    wasPutOut.value = given === null;
    token.value = given;
  });
}

export async function join(request: JoinRequest): Promise<void> {
  const body = { ...request, attempt: (attempt.value ??= freshSeed()) };
  becomeMember((await askHost<{ token: string }>("POST", JOIN_PATH, { body })).token);
}

/** Asks as the participant. If the host no longer knows them, they are led back to joining. */
export async function askAsMember<Answer>(
  method: "GET" | "PUT",
  path: string,
  body?: unknown,
): Promise<Answer> {
  const used = token.peek() ?? undefined;
  try {
    return await askHost<Answer>(method, path, { token: used, body });
  } catch (error) {
    if (error instanceof Refusal && error.status === UNAUTHORISED && used === token.peek()) {
      becomeMember(null);
    }
    throw error;
  }
}

/** Follows the organiser's link back in. One that is dead leaves this browser as it was. */
export async function recover(given: string): Promise<void> {
  const ask = (): Promise<SubmittedBot> => askHost("GET", BOT_PATH, { token: given });
  const bot = TOKEN_FORM.test(given) ? await persistently(ask).catch(() => null) : null;
  if (!bot) {
    notify("That link does not work any more. Ask the organiser for a new one.");
    return;
  }
  if (bot.version > 0) {
    await botStore.read();
    const kept = ownBots.peek().find(({ source }) => source === bot.source);
    open(kept ?? addBot({ name: "Submitted bot", source: bot.source }));
  }
  if (given !== token.peek()) becomeMember(given);
}
