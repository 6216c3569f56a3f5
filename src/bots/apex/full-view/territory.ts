import { MOVE_COUNT } from "./cell-graph.ts";
import { MAX_FLOOD } from "./evaluator.ts";
import { FULL_HEALTH, type SearchState } from "./search-state.ts";

const FLOOR = 100;
/** A cell beside a wall, where a snake is easily shut in. */
const RIM = 45;
/** A cell that a tail has yet to leave. Much may happen before it does. */
const VACATING = 25;
const HAZARD = 30;
const FOOD = 300;

/**
 * A Voronoi partition: each cell goes to the snake that can be there first, as tails move and
 * health lasts.
 */
export class Territory {
  /** By snake: how many cells it has, and what they are worth. */
  readonly rooms: Int32Array;
  readonly values: Int32Array;
  /** By snake: the steps to its nearest food, or 0 if it has none, and its health before that bite. */
  readonly mealSteps: Int32Array;
  readonly mealHealths: Int32Array;
  private readonly state: SearchState;
  /** The number of the last flood that reached each cell. */
  private readonly reached: Int32Array;
  private floods = 0;
  /** What each cell is worth while it is empty. */
  private readonly cellValues: Int32Array;
  /** Each entry has a cell, its snake, and the health left there, in 17, 5 and 7 bits. */
  private readonly queue: Int32Array;

  constructor(state: SearchState) {
    this.state = state;
    this.rooms = new Int32Array(state.count);
    this.values = new Int32Array(state.count);
    this.mealSteps = new Int32Array(state.count);
    this.mealHealths = new Int32Array(state.count);
    this.reached = new Int32Array(state.graph.size);
    this.cellValues = state.hazardDamages.map((damage, cell) =>
      damage > 0 ? HAZARD : isOnRim(state, cell) ? RIM : FLOOR,
    );
    this.queue = new Int32Array(state.graph.size + state.count);
  }

  /** @returns How many cells it gave out. */
  partition(): number {
    const { queue, reached, cellValues, rooms, values, mealSteps, mealHealths } = this;
    const { graph, now, food, hazardDamages, entered, holdTimes, holders } = this.state;
    const { links } = graph;
    const flood = ++this.floods;
    let end = this.queueHeads();
    let at = 0;
    for (let time = now + 1; at < end && end < MAX_FLOOD; time++) {
      for (const ringEnd = end; at < ringEnd; at++) {
        const entry = queue[at] ?? 0;
        const snake = snakeIn(entry);
        const first = cellIn(entry) * MOVE_COUNT;
        const before = end;
        let value = 0;
        for (let link = first; link < first + MOVE_COUNT; link++) {
          const cell = links[link] ?? 0;
          if (reached[cell] === flood) continue;
          const freeFrom = (entered[cell] ?? 0) + (holdTimes[holders[cell] ?? 0] ?? 0);
          if (freeFrom > time) continue;
          const damage = hazardDamages[cell] ?? 0;
          let health = healthIn(entry) - 1;
          if (food[cell] === 1) {
            if (mealSteps[snake] === 0) {
              mealSteps[snake] = time - now;
              mealHealths[snake] = health;
            }
            health = FULL_HEALTH;
            value += FOOD;
          } else if (damage !== 0) health = Math.min(FULL_HEALTH, health - damage);
          if (health <= 0) continue;
          value += freeFrom > now ? VACATING : (cellValues[cell] ?? 0);
          reached[cell] = flood;
          queue[end++] = entryOf(cell, snake, health);
        }
        rooms[snake] = (rooms[snake] ?? 0) + end - before;
        values[snake] = (values[snake] ?? 0) + value;
      }
    }
    return end;
  }

  /** The longest go first, and so win the cells that two reach at once. Of equals, we go last. */
  private queueHeads(): number {
    const { state, queue } = this;
    let end = 0;
    for (let snake = state.count - 1; snake >= 0; snake--) {
      this.rooms[snake] = this.values[snake] = this.mealSteps[snake] = 0;
      if (!state.isAlive(snake)) continue;
      let at = end++;
      for (; at > 0 && state.lengthOf(snakeIn(queue[at - 1] ?? 0)) < state.lengthOf(snake); at--) {
        queue[at] = queue[at - 1] ?? 0;
      }
      queue[at] = entryOf(state.headOf(snake), snake, state.healths[snake] ?? 0);
    }
    return end;
  }
}

function isOnRim(state: SearchState, cell: number): boolean {
  for (let move = 0; move < MOVE_COUNT; move++)
    if (state.isWall(state.graph.next(cell, move))) return true;
  return false;
}

function entryOf(cell: number, snake: number, health: number): number {
  return (cell << 12) | (snake << 7) | health;
}

function cellIn(entry: number): number {
  return entry >> 12;
}

function snakeIn(entry: number): number {
  return (entry >> 7) & 31;
}

function healthIn(entry: number): number {
  return entry & 127;
}
