import { opposite, sameCell } from "../../engine/directions.ts";
import type { Direction, Snake } from "../../engine/types.ts";

const CAPACITY = 2;

export function isReverse(snake: Snake, direction: Direction, heading = snake.heading): boolean {
  return snake.body.length > 1 && direction === opposite(heading);
}

/** Whether its neck is still under its head. */
export function isStacked({ body: [head, neck] }: Snake): boolean {
  return head !== undefined && neck !== undefined && sameCell(head, neck);
}

/** One person's turns that wait for a step, so that two quick ones are both honoured, in order. */
export class TurnQueue {
  private turns: Direction[] = [];
  private readonly ignoresReverse: boolean;

  constructor(ignoresReverse: boolean) {
    this.ignoresReverse = ignoresReverse;
  }

  get next(): Direction | null {
    return this.turns[0] ?? null;
  }

  get last(): Direction | undefined {
    return this.turns.at(-1);
  }

  /** A turn is judged against the one before it, and dropped if it would do nothing. */
  add(direction: Direction, snake: Snake): void {
    const heading = this.last ?? snake.heading;
    if (this.turns.length === CAPACITY || direction === heading) return;
    if (this.ignoresReverse && isReverse(snake, direction, heading)) return;
    this.turns.push(direction);
  }

  /** The move for this step. With no turn waiting, the snake goes straight on. */
  take(snake: Snake): Direction {
    return this.turns.shift() ?? snake.heading;
  }

  clear(): void {
    this.turns = [];
  }
}
