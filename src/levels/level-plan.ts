import type { BoardPlan, Start } from "../engine/board.ts";
import { cellToward } from "../engine/directions.ts";
import { InputError } from "../engine/input-error.ts";
import { listOf } from "../engine/lists.ts";
import type { Cell } from "../engine/vocabulary.ts";

export const LEVEL_LIMITS = {
  /** Characters in a level's or a campaign's text. */
  textLength: 16 * 1024 * 1024,
  levels: 200,
  starts: 8,
  nameLength: 80,
  goal: 10_000,
  startLength: 10_000,
  tickMs: 10_000,
} as const;

export const DEFAULT_GOAL = 10;
export const DEFAULT_LEVEL_NAME = "Untitled";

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
}

/** A fault at one place in a level's text. Lines and columns count from 1. */
export class LevelError extends InputError {
  constructor(line: number, column: number, cause: string) {
    super(`Line ${line}, column ${column}: ${cause}`);
  }
}

/** The cells that a start snake covers, head first. */
export function cellsOfStart(start: Start): Cell[] {
  return listOf(start.cells, (behind) => cellToward(start, start.heading, -behind));
}

/** A key by which cells can be kept in a map or a set. */
export function keyOf({ x, y }: Cell): string {
  return `${x},${y}`;
}
