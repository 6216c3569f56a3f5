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
    return this.turns.shift() ?? this.snake().heading;
  }

  clear(): void {
    this.turns = [];
  }

  /** After all the turns that wait. */
  private get heading(): Direction {
    return this.turns.at(-1) ?? this.snake().heading;
  }
}
