import type { BoardPlan, SnakeStart } from "../engine/board.ts";
import { cellToward } from "../engine/directions.ts";
import type { Cell } from "../engine/types.ts";
import type { TwistId } from "../twist-api/built-in-ids.ts";
import { InputError } from "../util/errors.ts";
import { listOf } from "../util/lists.ts";
import { LEVEL_LIMITS } from "./level-limits.ts";

export const DEFAULT_LEVEL_NAME = "Untitled";

/** A twist of a level's own. It runs only in the sandbox. */
export interface CarriedTwist {
  /** Its ending tells the language. */
  readonly file: string;
  readonly source: string;
}

/** A level as it was written or drawn. It may have problems that make it unfit to play. */
export interface LevelPlan extends BoardPlan {
  readonly name: string;
  readonly author: string;
  /** A sentence for the player, shown before the level starts. */
  readonly hint: string;
  readonly edges: "solid" | "wrap";
  /** The food to eat before the way out opens. */
  readonly goal: number;
  /** Null leaves the speed to the game's options. */
  readonly tickMs: number | null;
  /** A start snake that covers fewer cells than this has the rest stacked on its tail. */
  readonly startLength: number;
  /** The built-in twists that run in it, in order. */
  readonly twists?: readonly TwistId[];
  /** Its own twists, which run after those. */
  readonly carried?: readonly CarriedTwist[];
}

/** What a level has where its file is silent. */
export const DEFAULT_SETTINGS: Omit<LevelPlan, Exclude<keyof BoardPlan, "edges">> = {
  name: DEFAULT_LEVEL_NAME,
  author: "",
  hint: "",
  edges: "wrap",
  goal: 10,
  tickMs: null,
  startLength: 1,
};

export function hasTwists({ twists = [], carried = [] }: LevelPlan): boolean {
  return twists.length + carried.length > 0;
}

/** A fault at one place in a level's text. Lines and columns count from 1. */
export class LevelError extends InputError {
  readonly line: number;
  readonly column: number;
  readonly reason: string;

  constructor(line: number, column: number, reason: string) {
    super(`Line ${line}, column ${column}: ${reason}`);
    this.line = line;
    this.column = column;
    this.reason = reason;
  }
}

/** Any text as a header can hold it: one line without control characters, cut to length. */
export function headerText(text: string, max: number = LEVEL_LIMITS.nameLength): string {
  const blanked = (part: string): string =>
    part.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]+/gu, " ").trim();
  // The cut may leave half a character, or a blank at the end.
  return blanked(normaliseAccents(blanked(text)).slice(0, max));
}

/** The name as a file would have it. It may be missing there, or be empty while it is typed. */
export function nameOrDefault(name: string): string {
  return headerText(name) || DEFAULT_LEVEL_NAME;
}

/** Some systems save an accent apart from its letter. Only the start of a huge text is kept. */
export function normaliseAccents(text: string): string {
  // Normalising a long run of accents takes quadratic time.
  return text.slice(0, 10 * LEVEL_LIMITS.hintLength).normalize("NFC");
}

/** Top row first, each row from the left. */
export function inReadingOrder(a: Cell, b: Cell): number {
  return b.y - a.y || a.x - b.x;
}

/** The cells that a start snake covers, head first. */
export function cellsOfStart(start: SnakeStart): Cell[] {
  return listOf(start.cells, (behind) => cellToward(start, start.heading, -behind));
}

/** A key by which cells can be kept in a map or a set. */
export function cellKey({ x, y }: Cell): string {
  return `${x},${y}`;
}
