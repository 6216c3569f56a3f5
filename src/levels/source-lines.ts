/** A level file as lines that know their place, which the readers of all formats share. */
import { type Cell, MAX_SIDE, MIN_SIDE } from "../engine/types.ts";
import { MAX_TWISTS } from "../twist-api/file-limits.ts";
import { InputError } from "../util/errors.ts";
import { itemAt } from "../util/lists.ts";
import { counted, linesOf } from "../util/text.ts";
import { LEVEL_LIMITS } from "./level-limits.ts";
import { LevelError, type LevelPlan } from "./level-plan.ts";
import { type TwistBlock, TwistBlockReader } from "./twist-blocks.ts";

/** A line of a file, without the blanks around it. */
export interface SourceLine {
  text: string;
  number: number;
  /** The column of its first character. */
  column: number;
  /** The twist that it opens, whose other lines are left out. */
  block?: TwistBlock;
}

/** A plan that may be unfit to play, with a way to point at its cells in the file. */
export interface ParsedLevel {
  plan: LevelPlan;
  errorAt: (cell: Cell | undefined, cause: string) => LevelError;
  /** Where the twists that it carries are. */
  blocks?: readonly TwistBlock[];
}

/**
 * Reads one level of a file when it is called, as a whole campaign's cells take hundreds of MB.
 * @throws A `LevelError` if that level can't be read.
 */
export type LevelReader = () => ParsedLevel;

/** The lines that are not blank. */
export function sourceLines(text: string): SourceLine[] {
  if (text.length > LEVEL_LIMITS.textLength) throw new InputError("A level is at most 16 MB.");
  const max = LEVEL_LIMITS.lines;
  if (["\n", "\r"].some((end) => text.split(end, max + 2).length > max + 1)) {
    throw new LevelError(max + 1, 1, "a file has at most 1,000,000 lines.");
  }
  const lines: SourceLine[] = [];
  const all = linesOf(text);
  const blocks = new TwistBlockReader(all);
  for (let index = 0; index < all.length; index++) {
    const raw = itemAt(all, index);
    const trimmed = raw.trim();
    if (!trimmed) continue;
    const line = { text: trimmed, number: index + 1, column: raw.indexOf(trimmed) + 1 };
    const found = blocks.blockAt(index);
    lines.push(found ? { ...line, block: found.block } : line);
    index = found?.end ?? index;
  }
  return lines;
}

export function withoutBlocks(lines: readonly SourceLine[]): SourceLine[] {
  return lines.filter(({ block }) => !block);
}

/** The level, carrying the twists that are among those lines. */
export function withBlocks(level: ParsedLevel, lines: readonly SourceLine[]): ParsedLevel {
  const openings = lines.filter(({ block }) => block);
  const tooMany = openings[MAX_TWISTS];
  if (tooMany) throw errorAtLine(tooMany, `a level carries at most ${MAX_TWISTS} twists.`);
  const blocks = openings.flatMap(({ block }) => block ?? []);
  if (blocks.length === 0) return level;
  return { ...level, blocks, plan: { ...level.plan, carried: blocks.map(({ twist }) => twist) } };
}

export function withoutComments(lines: readonly SourceLine[]): SourceLine[] {
  return lines.filter(({ text }) => !text.startsWith(";"));
}

export function errorAtLine(line: SourceLine, cause: string): LevelError {
  return new LevelError(line.number, line.column, cause);
}

/** An error about something that should have come after these lines. */
export function errorAfter(lines: readonly SourceLine[], cause: string): LevelError {
  return new LevelError((lines.at(-1)?.number ?? 0) + 1, 1, cause);
}

/** An error that points at a cell of a picture, or at its first row if there is no such cell. */
export function errorAtCell(
  rows: readonly SourceLine[],
  cell: Cell | undefined,
  cause: string,
): LevelError {
  const row = rows[rows.length - 1 - (cell?.y ?? Infinity)] ?? itemAt(rows, 0);
  return new LevelError(row.number, row.column + Math.max(0, cell?.x ?? 0), cause);
}

export function checkSize(rows: readonly SourceLine[], width: number): void {
  const height = rows.length;
  if (Math.min(width, height) >= MIN_SIDE && Math.max(width, height) <= MAX_SIDE) return;
  const size = `${counted(width, "cell")} wide and ${height} high`;
  const cause = `the picture is ${size}. A side has ${MIN_SIDE} to ${MAX_SIDE}.`;
  throw errorAtCell(rows, undefined, cause);
}
