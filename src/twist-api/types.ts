import type { Cell, Direction, Edges, GameEvent, ItemStyle, Position } from "../engine/types.ts";

/** A twist's own kinds of item, by name. */
export type TwistItems = Record<string, Partial<ItemStyle>>;

/** A small rule that is added to any mode: what a twist's file exports. All of it is optional. */
export interface Twist<Memory extends object = Record<string, unknown>> {
  readonly name?: string;
  /** The rule in a sentence, for the start screen. */
  readonly summary?: string;
  /** The shapes are those of `ItemShape`. They are checked when the twist is loaded. */
  readonly items?: Record<string, Partial<Omit<ItemStyle, "shape">> & { shape?: string }>;
  /** Runs before the first step, and again at each new level, with an empty memory. */
  start?(game: TwistGame<Memory>): void;
  /** Runs once the moves are known, before anybody has moved. */
  beforeStep?(game: TwistGame<Memory>): void;
  /** Runs once the snakes have moved and eaten, before the mode judges whether the game is over. */
  afterStep?(game: TwistGame<Memory>): void;
}

/**
 * What a twist's hooks are given. A snake is named by its index in `position.snakes`. A wrong
 * argument, such as a cell off the board, is an error that ends the game.
 */
export interface TwistGame<Memory extends object = Record<string, unknown>> {
  /** The board now. Read it again after an action, to see what that did. */
  readonly position: Position;
  /** What this step did. `touched` means that a head has arrived on one of this twist's items. */
  readonly events: readonly GameEvent[];
  /** By seat: the move that was asked for in this step, or null. */
  readonly moves: readonly (Direction | null)[];
  readonly edges: Edges;
  /** The twist's only lasting state, which is saved and cloned with the game. It holds JSON data. */
  memory: Memory;

  /** A whole number from 0 to just below `count`. The mode's own luck stays as it would be. */
  random(count: number): number;
  /** A random cell that has nothing on it and can be reached. Null if there is none. */
  freeCell(): Cell | null;
  /** Whether a cell has nothing on it and can be reached. */
  isFree(cell: Cell): boolean;
  /** Whether a head could rest on a cell, once any snake there has moved on. */
  isFloor(cell: Cell): boolean;
  /** Whether a cell is free, and something solid there would close no way and make no dead end. */
  canBlock(cell: Cell): boolean;
  /**
   * What lies on a cell: the kind of an item or of food, or else "boost", "snake", "portal", "wall",
   * "hazard" or "empty". Off the board it is "wall".
   */
  kindAt(cell: Cell): string;
  /** The cell one step away. It is on the far side where the edges wrap, and else may be off the board. */
  nextCell(cell: Cell, direction: Direction): Cell;
  /**
   * The fewest steps in which any living head could be on a cell if nothing were in its way. It may
   * wrap round an edge, or take one portal.
   */
  headDistance(cell: Cell): number;
  /**
   * The directions in which it is safe to steer a snake whose head is on a cell, the clearest first.
   * Each leads to a cell with no snake or item, which no other head is beside, and on to room for the
   * whole snake.
   */
  waysOut(snake: number, cell: Cell): Direction[];

  /**
   * Puts something on a cell, and says whether it did: it does nothing on null, or where something
   * lies already.
   * @param kind One of the twist's own items, or "apple", "cherry", "melon", "golden", "boost",
   * "wall", "hazard" or "portal".
   * @param details A portal leads `to` a cell, or else anywhere. An item can show a short `label`.
   */
  place(kind: string, cell: Cell | null, details?: { to?: Cell | null; label?: string }): boolean;
  /** Takes one thing off a cell, and says whether it did. Snakes and other twists' items stay. */
  remove(cell: Cell | null): boolean;
  /** Adds segments, or takes them away if `segments` is negative. A snake keeps its head. */
  grow(snake: number, segments: number): void;
  /** Adds points, or takes them away if `points` is negative. */
  score(snake: number, points: number): void;
  /** Decides a snake's next move. In `beforeStep`, that is the move of this step. */
  steer(snake: number, direction: Direction): void;
  /** Moves a head, and says whether it did: it does nothing on null, a snake or anything solid. */
  teleport(snake: number, cell: Cell | null): boolean;
  /** Makes a snake's tail its head. */
  reverse(snake: number): void;
  /** @param reason Is shown as the cause of death, as in "ate a bad berry". */
  kill(snake: number, reason: string): void;
  /** Sets how long each step lasts from now on, in milliseconds. */
  setTickMs(ms: number): void;
  /** Makes the next step last up to 5000 milliseconds longer, so that people have time to react. */
  pause(ms: number): void;
  /** In a mode without food, as Blockade is, keeps an apple on the board for each player. */
  supplyFood(): void;
  /** People see only so many cells round each head, and a little round the food. Null lights all. */
  light(radius: number | null): void;
  /** Shows a line of text until the next one. "" takes it away. */
  say(text: string): void;
  /** Ends the game. @param winners The seats that have won, which may be none. */
  end(winners: readonly number[]): void;
}
