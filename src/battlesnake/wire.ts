/** The bodies of Battlesnake's API, version 1, as we send them. */
import type { Cell } from "../engine/types.ts";

export const API_VERSION = "1";
export const DEFAULT_TIMEOUT_MS = 500;
export const MAX_TIMEOUT_MS = 3_600_000;

/** How a snake looks. What its server leaves out is empty. */
export interface Customizations {
  color: string;
  head: string;
  tail: string;
}

export interface WireSnake {
  id: string;
  name: string;
  /** Whole milliseconds, as text. */
  latency: string;
  health: number;
  body: Cell[];
  head: Cell;
  length: number;
  shout: string;
  squad: string;
  customizations: Customizations;
}

export interface WireGame {
  id: string;
  ruleset: { name: string; version: string; settings: Record<string, unknown> };
  map: string;
  timeout: number;
  source: string;
}

/** The body of `/start`, `/move` and `/end`. */
export interface GameRequest {
  game: WireGame;
  turn: number;
  board: { height: number; width: number; snakes: WireSnake[]; food: Cell[]; hazards: Cell[] };
  you: WireSnake;
}
