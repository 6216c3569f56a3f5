import type { Level } from "../engine/types.ts";
import { InputError } from "../util/errors.ts";
import { itemAt } from "../util/lists.ts";
import { quote } from "../util/text.ts";
import { levelOf, parseLevelFile } from "./level-file.ts";
import { PlayableLevel } from "./level.ts";
import { checkPlayable, refuseBlocks } from "./read-level.ts";
import { sourceLines } from "./source-lines.ts";

/**
 * Reads a level in Snakeyard's, nSnake's or GNOME Nibbles' format, which it tells apart by content.
 * @throws An error that gives the line, the column and the cause, if the level is unfit to play.
 * A campaign of several levels is refused, and so is a level that carries a twist's source.
 */
export function parseLevel(text: string): Level {
  if (typeof text !== "string") {
    throw new InputError(`parseLevel takes a level's text, not ${quote(text)}.`);
  }
  const level = readOneLevel(text);
  if (level.carried.length > 0) refuseBlocks(sourceLines(text));
  return level;
}

/**
 * Like `parseLevel`, for those who can run the twists that it may carry.
 * @param advice Follows the refusal of a campaign.
 */
export function readOneLevel(text: string, advice = ""): PlayableLevel {
  const { name, readers } = parseLevelFile(text);
  if (readers.length > 1) {
    throw new InputError(
      `${quote(name)} is a campaign of ${readers.length} levels, and one level is needed here. ${advice}`.trim(),
    );
  }
  return levelOf(checkPlayable(itemAt(readers, 0)()));
}

/** Writes a level in Snakeyard's format. */
export function formatLevel(level: Level): string {
  if (level instanceof PlayableLevel) return level.toJSON();
  throw new InputError(`formatLevel takes a level from parseLevel, not ${quote(level)}.`);
}
