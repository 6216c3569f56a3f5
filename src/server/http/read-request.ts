/** Reads the body, token and parameters of a request. */
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { InputError } from "../../util/errors.ts";
import { parseJson } from "../../util/parse-json.ts";
import { check, type Schema, wholeNumber } from "../../util/schema.ts";
import { HttpError } from "./errors.ts";

const DEFAULT_BODY_BYTES = 16 * 1024;

export type RateLimiter = ReturnType<FastifyInstance["createRateLimit"]>;

/** For a plugin's routes: bodies are JSON, and small unless a route says otherwise. */
export function acceptJson(routes: FastifyInstance): void {
  routes.addHook("onRoute", (route) => void (route.bodyLimit ??= DEFAULT_BODY_BYTES));
  // curl's -d, and many a script, send JSON under another type.
  routes.removeAllContentTypeParsers();
  routes.addContentTypeParser(
    "*",
    { parseAs: "string" },
    (_request: unknown, body: string) =>
      new Promise((resolve) => resolve(body === "" ? undefined : parseJson(body, "JSON"))),
  );
}

/** @param reply A WebSocket has none. */
export function checkRateLimit(
  limit: Awaited<ReturnType<RateLimiter>>,
  reply: FastifyReply | undefined,
  why: string,
): void {
  if (limit.isAllowed || !limit.isExceeded) return;
  void reply?.header("retry-after", limit.ttlInSeconds);
  throw new HttpError(429, `${why} Try again in ${limit.ttlInSeconds} seconds.`);
}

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
