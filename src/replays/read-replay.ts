import * as v from "valibot";
import { MAX_SNAKES } from "../engine/types.ts";
import { pointsSchema } from "../game/given-position.ts";
import { countSeats, storeSetup } from "../game/resolved-setup.ts";
import { resolveSetup } from "../game/setup.ts";
import { twistRecordsSchema } from "../game/twists/records-schema.ts";
import { isTwistFile } from "../game/twists/twist-program.ts";
import { InputError } from "../util/errors.ts";
import { parseJson } from "../util/parse-json.ts";
import { checkFormat } from "../util/format-version.ts";
import {
  booleanSchema,
  check,
  fields,
  isWholeNumber,
  list,
  oneOf,
  predicateSchema,
  text,
  wholeNumber,
} from "../util/schema.ts";
import { counted } from "../util/text.ts";
import {
  durationMsSchema,
  MAX_NAME_LENGTH,
  moveLettersSchema,
  type Replay,
  REPLAY_FORMAT,
  REPLAY_VERSION,
} from "./replay.ts";

/** In characters. It leaves room for the largest campaign and the longest game. */
export const MAX_REPLAY_LENGTH = 32 * 1024 * 1024;

const MAX_ATTEMPT_LENGTH = 32;

/** `Date` alone would take 31 February for 3 March. */
function isCalendarDay(day: string): boolean {
  const midnight = new Date(`${day}T00:00:00Z`);
  return !Number.isNaN(midnight.getTime()) && midnight.toISOString().startsWith(day);
}

/** An offset can carry a date into a year that is written another way, and not read back. */
function hasFourDigitYear(date: Date): boolean {
  return isWholeNumber(date.getUTCFullYear(), 0, 9999);
}

/** Other languages write UTC as "+00:00". Whatever the offset, the date is kept in UTC. */
export const isoDateSchema = v.pipe(
  predicateSchema<string>(
    'a date in UTC, such as "2026-01-31T12:00:00Z"',
    (value) =>
      typeof value === "string" &&
      /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{1,9})?(Z|[+-]\d\d:\d\d)$/.test(value) &&
      hasFourDigitYear(new Date(value)) &&
      isCalendarDay(value.slice(0, "YYYY-MM-DD".length)),
  ),
  v.transform((date) => (date.endsWith("Z") ? date : new Date(date).toISOString())),
);

const day = predicateSchema<string>(
  'a day such as "2026-01-31"',
  (value) => typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value) && isCalendarDay(value),
);

const player = fields({
  name: text(MAX_NAME_LENGTH),
  kind: oneOf(["human", "bot"]),
  score: pointsSchema,
  durationMs: v.optional(durationMsSchema),
});

const replaySchema = fields({
  version: wholeNumber(1, REPLAY_VERSION),
  date: isoDateSchema,
  durationMs: durationMsSchema,
  setup: v.unknown(),
  players: list(player, 1, MAX_SNAKES),
  moves: list(moveLettersSchema, 1, MAX_SNAKES),
  twistRecords: v.optional(twistRecordsSchema),
  unranked: v.optional(booleanSchema),
  daily: v.optional(day),
  attempt: v.optional(text(MAX_ATTEMPT_LENGTH)),
});

/**
 * Reads a replay file's text. It does not play the game: `verifyReplay` does.
 * @throws An `InputError` that names what is wrong with it.
 */
export function parseReplay(json: string): Replay {
  if (json.length > MAX_REPLAY_LENGTH) throw new InputError("A replay is at most 32 MB.");
  return readReplay(parseJson(json, "a replay"));
}

/** Like `parseReplay`, for data that is parsed already. Equal games come out equal. */
export function readReplay(data: unknown): Replay {
  checkFormat(data, REPLAY_FORMAT, REPLAY_VERSION, "replay");
  const {
    twistRecords = [],
    unranked,
    daily,
    attempt,
    ...replay
  } = check(replaySchema, data, "replay");
  const setup = storeSetup(resolveSetup(replay.setup));
  // In a setup, an object with no source is a module. No file can hold one.
  const lacking = setup.twists?.findIndex((one) => typeof one !== "string" && !isTwistFile(one));
  if (lacking !== undefined && lacking >= 0) {
    throw new InputError(`replay.setup.twists[${lacking}] has no source.`);
  }
  for (const field of ["players", "moves"] as const) {
    if (replay[field].length === countSeats(setup)) continue;
    const seats = counted(countSeats(setup), "seat");
    throw new InputError(
      `replay.${field} lists ${replay[field].length}, but the game has ${seats}.`,
    );
  }
  return {
    format: REPLAY_FORMAT,
    ...replay,
    setup,
    ...(twistRecords.length > 0 && { twistRecords }),
    ...(unranked && { unranked }),
    ...(daily !== undefined && { daily }),
    ...(attempt !== undefined && { attempt }),
  };
}
