/** Reads the body, token and parameters of a request. */
import type { FastifyRequest } from "fastify";
import * as v from "valibot";
import { LANGUAGES } from "../../../sandbox/languages.ts";
import { LIMITS } from "../../../sandbox/limits.ts";
import { InputError } from "../../../util/errors.ts";
import { check, oneOf, type Schema, wholeNumber } from "../../../util/schema.ts";
import { HttpError } from "../../http/errors.ts";

/** JSON may spell a byte of source with several. The sandbox holds the source to its own limit. */
export const BOT_BODY_BYTES = 4 * LIMITS.sourceBytes;

/** The fields of a `BotCode`. */
export const botCodeFields = {
  source: v.string("the bot's code, as text"),
  language: v.optional(oneOf(LANGUAGES), "typescript"),
};

export const idSchema = wholeNumber(1, Number.MAX_SAFE_INTEGER);

/** People type these fields into forms, and know nothing of a body. */
const TYPED_FIELD = /^body\.(name|code|minutes)\b/;

export function readBody<Value>(schema: Schema<Value>, body: unknown): Value {
  try {
    return check(schema, body, "body");
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.message.replace(TYPED_FIELD, "The $1"));
  }
}

/** Tokens travel in this header alone, so they are in no address, history or log. */
export function bearerToken({ headers }: FastifyRequest): string {
  const token = /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
  if (token === undefined)
    throw new HttpError(401, "This needs a token, as `Authorization: Bearer TOKEN`.");
  return token;
}

/** The number in the route's `:id`. */
export function idOf({ params }: FastifyRequest): number {
  const { id } = params as { id: string };
  return check(idSchema, /^\d+$/.test(id) ? Number(id) : id, "The id");
}
