import type { PolledSource } from "../../../arena/referee.ts";
import { opposite, sameCell } from "../../../engine/directions.ts";
import type { Direction, Snake } from "../../../engine/types.ts";

const CAPACITY = 2;

/**
 * A person's source of moves. Turns wait for their step, so that two quick ones are both honoured,
 * in order.
 */
export class TurnQueue implements PolledSource {
  private turns: Direction[] = [];
  /** The last move that was taken, and the snake that had yet to make it. */
  private taken?: { move: Direction; by: Snake };
  private readonly snake: () => Snake;
  private readonly ignoresReverse: boolean;

  /** @param snake The person's snake as it is now. */
  constructor(snake: () => Snake, ignoresReverse: boolean) {
    this.snake = snake;
    this.ignoresReverse = ignoresReverse;
  }

  get next(): Direction | null {
    return this.turns[0] ?? null;
  }

  /** Whether no turn waits and the neck is still under the head, so that no way is backward. */
  get isCoiled(): boolean {
    const [head, neck] = this.snake().body;
    return !this.next && head !== undefined && neck !== undefined && sameCell(head, neck);
  }

  isReverse(direction: Direction): boolean {
    return this.snake().body.length > 1 && direction === opposite(this.heading);
  }

  /** A turn is judged against the one before it, and dropped if it would do nothing. */
  add(direction: Direction): void {
    if (this.turns.length === CAPACITY || direction === this.heading) return;
    if (!this.ignoresReverse || !this.isReverse(direction)) this.turns.push(direction);
  }

  /** With no turn waiting, the snake goes straight on. */
  poll(): Direction {
    const by = this.snake();
    this.taken = { move: this.turns.shift() ?? by.heading, by };
    return this.taken.move;
  }

  /** Once a twist has turned the snake, the turns that wait were meant for a course that it has left. */
  clearIfOverruled(): void {
    if (this.taken?.move !== this.snake().heading) this.clear();
  }

  clear(): void {
    this.turns = [];
  }

  /** After all the turns that wait, and one that has been taken for a step that is still to come. */
  private get heading(): Direction {
    const snake = this.snake();
    return this.turns.at(-1) ?? (this.taken?.by === snake ? this.taken.move : snake.heading);
  }
}
