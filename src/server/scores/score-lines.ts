/** The format of a line of `scores.jsonl`. */
import { basename } from "node:path";
import * as v from "valibot";
import { MAX_SNAKES } from "../../engine/types.ts";
import { pointsSchema } from "../../game/given-position.ts";
import type { Score } from "../../replays/leaderboard.ts";
import { isoDateSchema } from "../../replays/read-replay.ts";
import { durationMsSchema, MAX_NAME_LENGTH } from "../../replays/replay.ts";
import { checkVersion } from "../../util/format-version.ts";
import { fields, isRecord, text, wholeNumber } from "../../util/schema.ts";

const LINE_VERSION = 1;

export const REPLAY_FOLDER = "replays";

export interface StoredScore extends Score {
  /** It tells apart two players of one game who have the same name and score. */
  seat?: number;
}

const anyText = v.string();

const lineSchema = fields({
  version: v.literal(LINE_VERSION),
  date: isoDateSchema,
  durationMs: durationMsSchema,
  score: pointsSchema,
  name: text(MAX_NAME_LENGTH),
  mode: anyText,
  board: v.nullable(anyText),
  replay: anyText,
  seat: v.optional(wholeNumber(0, MAX_SNAKES - 1)),
});

/** Where a game's file is, from the data folder. The slash works on every system. */
export function replayPath(id: string): string {
  return `${REPLAY_FOLDER}/${id}.json`;
}

export function formatScoreLine(stored: StoredScore): string {
  const { id, date, durationMs, score, name, mode, board, seat } = stored;
  const replay = replayPath(id);
  const line = { version: LINE_VERSION, date, durationMs, score, name, mode, board, replay, seat };
  return JSON.stringify(line);
}

/**
 * @param noun How a message should name the line.
 * @returns Null if it is damaged.
 * @throws An `InputError` if it is of a newer version.
 */
export function parseScoreLine(line: string, noun: string): StoredScore | null {
  let data: unknown;
  try {
    data = JSON.parse(line);
  } catch {
    return null;
  }
  if (isRecord(data) && typeof data.version === "number" && data.version > LINE_VERSION) {
    checkVersion(data.version, LINE_VERSION, noun);
  }
  const result = v.safeParse(lineSchema, data);
  if (!result.success) return null;
  const { replay, date, durationMs, score, name, mode, board, seat } = result.output;
  return { id: basename(replay, ".json"), date, durationMs, score, name, mode, board, seat };
}
