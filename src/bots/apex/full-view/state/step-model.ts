import type { WorkBudget } from "../work-budget.ts";
import { add, has, remove } from "./bitboard.ts";
import { discounted } from "./discount.ts";
import type { SearchRules } from "./search-rules.ts";
import {
  type JointMove,
  moveOf,
  type SearchSnake,
  SearchState,
  type Stepper,
  US,
} from "./search-state.ts";
import { FULL_HEALTH } from "./terrain.ts";

/** The work of one step and of the search round it, for each snake. */
const SNAKE_WORK = 22;

/**
 * Moving, eating and crashing on bitboards, by copy-make, with one state for each depth. Nothing
 * new appears on the board.
 */
export class StepModel implements Stepper {
  private readonly rules: SearchRules;
  private readonly budget: WorkBudget;
  private readonly states: SearchState[] = [];

  constructor(rules: SearchRules, budget: WorkBudget) {
    this.rules = rules;
    this.budget = budget;
  }

  step(before: SearchState, moves: JointMove): SearchState {
    const count = before.snakes.length;
    const state = (this.states[before.steps] ??= new SearchState(before.terrain, count - 1));
    this.budget.spend(SNAKE_WORK * count + state.open.length);
    state.copyFrom(before);
    state.steps++;
    for (let number = 0; number < count; number++) {
      if (state.snake(number).isAlive) this.advance(state, number, moveOf(moves, number));
    }
    // All are judged before any goes, so a snake that crashes still kills.
    let crashed = 0;
    for (let number = 0; number < count; number++) {
      if (state.snake(number).isAlive && this.crashes(state, number)) crashed |= 1 << number;
    }
    for (let number = 0; crashed >> number !== 0; number++) {
      if ((crashed >> number) & 1) this.crash(state, number);
    }
    for (let number = 0; number < count; number++) {
      if (state.snake(number).isAlive) settle(state, state.snake(number));
    }
    // A body may lie partly outside the window.
    remove(state.open, state.terrain.graph.outside);
    return state;
  }

  /** Moves and feeds a head. One that starves or hits a wall is in nobody's way on this step. */
  private advance(state: SearchState, number: number, move: number): void {
    const { terrain } = state;
    const snake = state.snake(number);
    const cell = terrain.graph.next(snake.head, move);
    snake.head = cell;
    if (has(state.food, cell)) {
      snake.length++;
      snake.growth++;
      snake.health = FULL_HEALTH;
      snake.points += discounted(this.rules.goal, terrain.pointsAt(cell), state.steps);
    } else if (this.rules.hasHunger) {
      snake.health = Math.min(FULL_HEALTH, snake.health - 1 - (terrain.damages[cell] ?? 0));
    }
    if (snake.health <= 0 || !has(terrain.floor, cell)) this.kill(state, number);
  }

  private crashes(state: SearchState, number: number): boolean {
    const { longerWins, tailBlocks } = this.rules;
    const { head, length } = state.snake(number);
    if (!has(state.open, head)) return true;
    for (let rival = 0; rival < state.snakes.length; rival++) {
      const other = state.snake(rival);
      if (rival === number || !other.isAlive) continue;
      if (other.head === head && (!longerWins || other.length >= length)) return true;
      const keepsTail = tailBlocks === "on-meal" && has(state.food, other.head);
      if (keepsTail && other.path[other.tailIndex - 1] === head) return true;
    }
    return false;
  }

  private crash(state: SearchState, number: number): void {
    if (this.rules.eatsBeforeCrash) remove(state.food, state.snake(number).head);
    this.kill(state, number);
  }

  private kill(state: SearchState, number: number): void {
    const snake = state.snake(number);
    snake.isAlive = false;
    if (number !== US) state.livingRivals--;
    if (this.rules.deadSnakesBlock) return;
    for (let at = snake.tailIndex; at <= snake.headIndex; at++)
      add(state.open, snake.path[at] ?? 0);
  }
}

/** Takes the head's cell, and frees the one that the tail will leave in the next step. */
function settle(state: SearchState, snake: SearchSnake): void {
  snake.path[++snake.headIndex] = snake.head;
  remove(state.open, snake.head);
  remove(state.food, snake.head);
  if (snake.growth > 0) snake.growth--;
  else add(state.open, snake.path[snake.tailIndex++] ?? 0);
}
