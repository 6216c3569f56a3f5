import { itemAt } from "../util/lists.ts";
import { EVENT_TYPES, type EventType, type GameEvent } from "./types.ts";

const NUMBERS_PER_EVENT = 5;

/** The events of one step, kept as plain numbers until somebody asks for them. */
export class EventLog {
  private numbers: number[] = [];
  private used = 0;

  clone(): EventLog {
    const copy = new EventLog();
    if (this.used > 0) copy.numbers = this.numbers.slice(0, this.used);
    copy.used = this.used;
    return copy;
  }

  clear(): void {
    this.used = 0;
  }

  add(type: EventType, snake: number, x: number, y: number, points: number): void {
    const { numbers } = this;
    numbers[this.used++] = EVENT_TYPES.indexOf(type);
    numbers[this.used++] = snake;
    numbers[this.used++] = x;
    numbers[this.used++] = y;
    numbers[this.used++] = points;
  }

  list(): GameEvent[] {
    const events: GameEvent[] = [];
    for (let start = 0; start < this.used; start += NUMBERS_PER_EVENT) {
      const [type = 0, snake = 0, x = 0, y = 0, points = 0] = this.numbers.slice(
        start,
        start + NUMBERS_PER_EVENT,
      );
      const event: GameEvent = { type: itemAt(EVENT_TYPES, type), snake, at: { x, y } };
      if (points !== 0) event.points = points;
      events.push(event);
    }
    return events;
  }
}
