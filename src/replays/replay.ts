import type { Direction } from "../engine/types.ts";
import type { StoredSetup } from "../game/resolved-setup.ts";
import type { TwistRecord } from "../game/twists/twist-program.ts";
import { MAX_TURNS } from "../rules/endings.ts";
import { predicateSchema } from "../util/schema.ts";

export const REPLAY_FORMAT = "snakeyard-replay";
export const REPLAY_VERSION = 2;

export const MAX_NAME_LENGTH = 60;

export interface ReplayPlayer {
  name: string;
  kind: "human" | "bot";
  score: number;
  /** The time that this person played, if others played on after their death. */
  durationMs?: number;
}

/** A whole game. It needs no bot and no other file to be played again. */
export interface Replay {
  format: typeof REPLAY_FORMAT;
  version: number;
  /** When the game ended: ISO 8601, in UTC. */
  date: string;
  /** The time played, without pauses, and without watching bots once the last person has died. */
  durationMs: number;
  setup: StoredSetup;
  players: ReplayPlayer[];
  /** For each seat, a letter for each step. */
  moves: string[];
  /** What the twists from files did, so that the game can be shown without running their code. */
  twistRecords?: readonly TwistRecord[];
  unranked?: true;
  /** The UTC day whose daily challenge this is, as YYYY-MM-DD. */
  daily?: string;
  /** Tells apart games that are played on one seed, and so may have the same moves too. */
  attempt?: string;
}

const NO_MOVE = "-";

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

export const durationMsSchema = predicateSchema<number>(
  "a number of milliseconds from 0",
  (value) => typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER,
);

export const moveLettersSchema = predicateSchema<string>(
  `at most ${MAX_TURNS} of the letters u, d, l, r and -`,
  (value) => typeof value === "string" && value.length <= MAX_TURNS && !/[^udlr-]/.test(value),
);
