import * as v from "valibot";
import { counted, InputError, messageOf, withVisibleControls } from "../engine/input-error.ts";
import {
  check,
  checkFormat,
  fields,
  list,
  oneOf,
  such,
  text,
  wholeNumber,
  yesOrNo,
} from "../engine/schema.ts";
import { withoutByteOrderMark } from "../engine/text.ts";
import type { Direction } from "../engine/vocabulary.ts";
import { MAX_SNAKES, points } from "../game/given-position.ts";
import { resolveSetup, type StoredSetup, storeSetup } from "../game/setup.ts";
import { MAX_TURNS } from "../modes/common-options.ts";

export const REPLAY_FORMAT = "snakeyard-replay";
export const REPLAY_VERSION = 1;

/** In characters. It leaves room for the largest campaign and the longest game. */
export const MAX_REPLAY_LENGTH = 32 * 1024 * 1024;
export const MAX_NAME_LENGTH = 60;

export interface ReplayPlayer {
  name: string;
  kind: "human" | "bot";
  score: number;
}

/** A whole game. It needs no bot and no other file to be played again. */
export interface Replay {
  format: typeof REPLAY_FORMAT;
  version: number;
  /** When the game ended: ISO 8601, in UTC. */
  date: string;
  /** The time played, pauses left out. */
  durationMs: number;
  setup: StoredSetup;
  players: ReplayPlayer[];
  /** For each seat, a letter for each step. */
  moves: string[];
  unranked?: true;
  /** The UTC day whose daily challenge this is, as YYYY-MM-DD. */
  daily?: string;
}

export const NO_MOVE = "-";

const MOVES_BY_LETTER: Record<string, Direction> = { u: "up", d: "down", l: "left", r: "right" };

export function letterOf(move: Direction | null): string {
  return move?.charAt(0) ?? NO_MOVE;
}

/** Every seat's move in one step, counted from 0. */
export function movesAt(moves: readonly string[], step: number): (Direction | null)[] {
  return moves.map((letters) => MOVES_BY_LETTER[letters.charAt(step)] ?? null);
}

export function stepsIn(moves: readonly string[]): number {
  return Math.max(0, ...moves.map((letters) => letters.length));
}

/** `Date` alone would take 31 February for 3 March. */
function isCalendarDay(day: string): boolean {
  const midnight = new Date(`${day}T00:00:00Z`);
  return !Number.isNaN(midnight.getTime()) && midnight.toISOString().startsWith(day);
}

/** Other languages write UTC as "+00:00". Whatever the offset, the date is kept in UTC. */
export const isoDate = v.pipe(
  such<string>(
    'a date in UTC, such as "2026-01-31T12:00:00Z"',
    (value) =>
      typeof value === "string" &&
      /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{1,9})?(Z|[+-]\d\d:\d\d)$/.test(value) &&
      !Number.isNaN(Date.parse(value)) &&
      isCalendarDay(value.slice(0, "YYYY-MM-DD".length)),
  ),
  v.transform((date) => (date.endsWith("Z") ? date : new Date(date).toISOString())),
);

export const durationMs = such<number>(
  "a number of milliseconds from 0",
  (value) => typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER,
);

export const moveLetters = such<string>(
  `at most ${MAX_TURNS} of the letters u, d, l, r and -`,
  (value) => typeof value === "string" && value.length <= MAX_TURNS && !/[^udlr-]/.test(value),
);

const day = such<string>(
  'a day such as "2026-01-31"',
  (value) => typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value) && isCalendarDay(value),
);

const player = fields({
  name: text(MAX_NAME_LENGTH),
  kind: oneOf(["human", "bot"]),
  score: points,
});

const replaySchema = fields({
  version: wholeNumber(1, REPLAY_VERSION),
  date: isoDate,
  durationMs,
  setup: v.unknown(),
  players: list(player, 1, MAX_SNAKES),
  moves: list(moveLetters, 1, MAX_SNAKES),
  unranked: v.optional(yesOrNo),
  daily: v.optional(day),
});

/**
 * Reads a replay file's text. It does not play the game: `verifyReplay` does.
 * @throws An `InputError` that names what is wrong with it.
 */
export function parseReplay(json: string): Replay {
  if (json.length > MAX_REPLAY_LENGTH) throw new InputError("A replay is at most 32 MB.");
  let data: unknown;
  try {
    data = JSON.parse(withoutByteOrderMark(json));
  } catch (error) {
    // The parser's message quotes the file.
    const cause = withVisibleControls(messageOf(error));
    throw new InputError(`This is not a replay, or it is damaged: ${cause}.`);
  }
  return readReplay(data);
}

/** Like `parseReplay`, for data that is parsed already. Equal games come out equal. */
export function readReplay(data: unknown): Replay {
  checkFormat(data, REPLAY_FORMAT, REPLAY_VERSION, "replay");
  const { unranked, daily, ...replay } = check(replaySchema, data, "replay");
  const setup = storeSetup(resolveSetup(replay.setup));
  for (const field of ["players", "moves"] as const) {
    if (replay[field].length === setup.players) continue;
    const seats = counted(setup.players, "seat");
    throw new InputError(
      `replay.${field} lists ${replay[field].length}, but the game has ${seats}.`,
    );
  }
  return {
    format: REPLAY_FORMAT,
    ...replay,
    setup,
    ...(unranked && { unranked }),
    ...(daily !== undefined && { daily }),
  };
}
