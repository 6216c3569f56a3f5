import { WAYS } from "./ground.ts";
import { MAX_FLOOD } from "./judge.ts";
import { FULL_HEALTH, type World } from "./world.ts";

const FLOOR = 100;
/** A cell beside a wall, where a snake is easily shut in. */
const RIM = 45;
/** A cell that a tail has yet to leave. Much may happen before it does. */
const WAKE = 25;
const HAZARD = 30;
const FOOD = 300;

/** Gives each cell to the snake that can be there first, while tails recede and health lasts. */
export class Territory {
  /** By snake: how many cells it has, and what they are worth. */
  readonly rooms: Int32Array;
  readonly worths: Int32Array;
  /** By snake: the steps to its nearest food, or 0 if it has none, and its health before that bite. */
  readonly mealSteps: Int32Array;
  readonly mealHealths: Int32Array;
  private readonly world: World;
  /** The number of the last flood that reached each cell. */
  private readonly reached: Int32Array;
  private floods = 0;
  /** What each cell is worth while it is empty. */
  private readonly prices: Int32Array;
  /** Each entry has a cell, its snake, and the health left there, in 17, 5 and 7 bits. */
  private readonly queue: Int32Array;

  constructor(world: World) {
    this.world = world;
    this.rooms = new Int32Array(world.count);
    this.worths = new Int32Array(world.count);
    this.mealSteps = new Int32Array(world.count);
    this.mealHealths = new Int32Array(world.count);
    this.reached = new Int32Array(world.ground.size);
    this.prices = world.tolls.map((toll, cell) =>
      toll > 0 ? HAZARD : isOnRim(world, cell) ? RIM : FLOOR,
    );
    this.queue = new Int32Array(world.ground.size + world.count);
  }

  /** @returns How many cells it gave out. */
  divide(): number {
    const { queue, reached, prices, rooms, worths, mealSteps, mealHealths } = this;
    const { ground, now, food, tolls, entered, spans, holders } = this.world;
    const { links } = ground;
    const flood = ++this.floods;
    let end = this.queueHeads();
    let at = 0;
    for (let time = now + 1; at < end && end < MAX_FLOOD; time++) {
      for (const ringEnd = end; at < ringEnd; at++) {
        const entry = queue[at] ?? 0;
        const snake = snakeIn(entry);
        const first = cellIn(entry) * WAYS;
        const before = end;
        let worth = 0;
        for (let link = first; link < first + WAYS; link++) {
          const cell = links[link] ?? 0;
          if (reached[cell] === flood) continue;
          const freeFrom = (entered[cell] ?? 0) + (spans[holders[cell] ?? 0] ?? 0);
          if (freeFrom > time) continue;
          const toll = tolls[cell] ?? 0;
          let health = healthIn(entry) - 1;
          if (food[cell] === 1) {
            if (mealSteps[snake] === 0) {
              mealSteps[snake] = time - now;
              mealHealths[snake] = health;
            }
            health = FULL_HEALTH;
            worth += FOOD;
          } else if (toll !== 0) health = Math.min(FULL_HEALTH, health - toll);
          if (health <= 0) continue;
          worth += freeFrom > now ? WAKE : (prices[cell] ?? 0);
          reached[cell] = flood;
          queue[end++] = entryOf(cell, snake, health);
        }
        rooms[snake] = (rooms[snake] ?? 0) + end - before;
        worths[snake] = (worths[snake] ?? 0) + worth;
      }
    }
    return end;
  }

  /** The longest go first, and so win the cells that two reach at once. Of equals, we go last. */
  private queueHeads(): number {
    const { world, queue } = this;
    let end = 0;
    for (let snake = world.count - 1; snake >= 0; snake--) {
      this.rooms[snake] = this.worths[snake] = this.mealSteps[snake] = 0;
      if (!world.isAlive(snake)) continue;
      let at = end++;
      for (; at > 0 && world.lengthOf(snakeIn(queue[at - 1] ?? 0)) < world.lengthOf(snake); at--) {
        queue[at] = queue[at - 1] ?? 0;
      }
      queue[at] = entryOf(world.headOf(snake), snake, world.healths[snake] ?? 0);
    }
    return end;
  }
}

function isOnRim(world: World, cell: number): boolean {
  for (let way = 0; way < WAYS; way++) if (world.isWall(world.ground.next(cell, way))) return true;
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
