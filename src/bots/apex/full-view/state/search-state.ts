import { type Bitboard, copy, has } from "./bitboard.ts";
import { MOVE_COUNT } from "./cell-graph.ts";
import type { Terrain } from "./terrain.ts";

/** Our own snake's number. The rivals that are searched follow it, nearest first. */
export const US = 0;
/** The most steps that a line of play can have. */
export const MAX_STEPS = 64;

/** A move for each snake, in two bits each, with ours in the lowest. */
export type JointMove = number;

export function moveOf(joint: JointMove, snake: number): number {
  return (joint >> (2 * snake)) & 3;
}

/** @param joint It has no move for this snake yet. */
export function withMove(joint: JointMove, snake: number, move: number): JointMove {
  return joint | (move << (2 * snake));
}

/** All that the search knows of how a game goes on. */
export interface Stepper {
  /** The result is valid until the next step from a state of the same depth. */
  step(state: SearchState, moves: JointMove): SearchState;
}

const NO_PATH = new Int16Array(0);

export class SearchSnake {
  isAlive = false;
  head = 0;
  length = 0;
  health = 0;
  /** What it has scored since the root, with later points worth less. */
  points = 0;
  /**
   * The cells that its head has been on, oldest first. The states of one line share it, so a copy
   * costs the same at any length. It holds those from `tailIndex` to `headIndex`.
   */
  path: Int16Array = NO_PATH;
  tailIndex = 0;
  headIndex = 0;
  /** For so many steps, its tail frees no cell. */
  growth = 0;

  copyFrom(other: SearchSnake): void {
    this.isAlive = other.isAlive;
    this.head = other.head;
    this.length = other.length;
    this.health = other.health;
    this.points = other.points;
    this.path = other.path;
    this.tailIndex = other.tailIndex;
    this.headIndex = other.headIndex;
    this.growth = other.growth;
  }
}

/** A position as the search and its evaluators read it. */
export class SearchState {
  terrain: Terrain;
  /** The steps since the root. */
  steps = 0;
  /** The cells that a head may enter in the next step. A tail that is about to move is one. */
  readonly open: Bitboard;
  readonly food: Bitboard;
  readonly us = new SearchSnake();
  /** Us, and then the rivals. */
  readonly snakes: readonly SearchSnake[];
  livingRivals = 0;

  constructor(terrain: Terrain, rivals: number) {
    this.terrain = terrain;
    this.open = terrain.graph.emptyBitboard();
    this.food = terrain.graph.emptyBitboard();
    this.snakes = [this.us, ...Array.from({ length: rivals }, () => new SearchSnake())];
  }

  copyFrom(other: SearchState): void {
    this.terrain = other.terrain;
    this.steps = other.steps;
    this.livingRivals = other.livingRivals;
    copy(other.open, this.open);
    copy(other.food, this.food);
    for (let snake = 0; snake < this.snakes.length; snake++) {
      this.snake(snake).copyFrom(other.snake(snake));
    }
  }

  snake(number: number): SearchSnake {
    return this.snakes[number] ?? this.us;
  }

  /** A bit for each move that leads from a cell to an open one. */
  exitsOf(cell: number): number {
    const { graph } = this.terrain;
    let exits = 0;
    for (let move = 0; move < MOVE_COUNT; move++) {
      exits |= Number(has(this.open, graph.next(cell, move))) << move;
    }
    return exits;
  }
}
