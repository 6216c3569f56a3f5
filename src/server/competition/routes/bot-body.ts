/** The body of a request that holds a bot. */
import * as v from "valibot";
import { LANGUAGES } from "../../../sandbox/languages.ts";
import { LIMITS } from "../../../sandbox/limits.ts";
import { oneOf } from "../../../util/schema.ts";

/** JSON may spell a byte of source with several. The sandbox holds the source to its own limit. */
export const BOT_BODY_BYTES = 4 * LIMITS.sourceBytes;

/** The fields of a `BotCode`. */
export const botCodeFields = {
  source: v.string("the bot's code, as text"),
  language: v.optional(oneOf(LANGUAGES), "typescript"),
};
