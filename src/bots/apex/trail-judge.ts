import { Chambers } from "./chambers.ts";
import { WAYS } from "./ground.ts";
import { type Judge, MAX_FLOOD } from "./judge.ts";
import { US, type World } from "./world.ts";

/** For each cell that a snake could fill, of those that it reaches first. */
const FILLABLE = 60;
/** For each open side of such a cell. A compact room is easier to fill than a ragged one. */
const SIDE = 10;
const RIVAL = 1000;
const NOBODY = 255;

/** For games in which tails never move, so that the snake with the most room to fill wins. */
export class TrailJudge implements Judge {
  work = 0;
  private readonly world: World;
  private readonly chambers: Chambers;
  private readonly owners: Uint8Array;
  /** The steps to each cell that has been reached, and otherwise 0. */
  private readonly steps: Int32Array;
  private readonly queue: Int32Array;
  private readonly sides: Int32Array;
  private queued = 0;

  constructor(world: World) {
    const { size } = world.ground;
    this.world = world;
    this.owners = new Uint8Array(size).fill(NOBODY);
    this.steps = new Int32Array(size);
    this.queue = new Int32Array(size);
    this.sides = new Int32Array(world.count);
    this.chambers = new Chambers(world.ground, this.owners);
  }

  value(): number {
    const { world } = this;
    this.divide(world.living);
    this.work = 3 * this.queued;
    let rivals = 0;
    let theirs = 0;
    for (let snake = US + 1; snake < world.count; snake++) {
      if (!world.isAlive(snake)) continue;
      rivals++;
      theirs += this.standingOf(snake);
    }
    return Math.round(this.standingOf(US) - theirs / (world.count - 1 || 1) - RIVAL * rivals);
  }

  /** Sets aside the rivals that are walled off from us. Nothing that they do can matter. */
  dropStrangers(): void {
    const { world } = this;
    this.divide(1 << US);
    if (this.queued >= MAX_FLOOD) return;
    for (let snake = US + 1; snake < world.count; snake++) {
      let isNear = false;
      for (let way = 0; way < WAYS; way++) {
        const cell = world.ground.next(world.headOf(snake), way);
        isNear ||= this.owners[cell] === US && world.isOpen(cell);
      }
      if (!isNear) world.setAside(snake);
    }
  }

  private standingOf(snake: number): number {
    const fillable = this.chambers.fillableFrom(this.world.headOf(snake));
    return FILLABLE * fillable + SIDE * (this.sides[snake] ?? 0);
  }

  /** Gives each cell to whichever of some snakes is there first, and to nobody in a tie. */
  private divide(snakes: number): void {
    const { owners, steps, queue, sides } = this;
    const { ground, now, entered, spans, holders } = this.world;
    const { links } = ground;
    let end = this.queueHeads(snakes);
    for (let at = 0; at < end && end < MAX_FLOOD; at++) {
      const from = queue[at] ?? 0;
      const owner = owners[from] ?? NOBODY;
      const step = (steps[from] ?? 0) + 1;
      let open = 0;
      for (let link = from * WAYS; link < (from + 1) * WAYS; link++) {
        const cell = links[link] ?? 0;
        const known = steps[cell] ?? 0;
        if (known === 0) {
          if ((entered[cell] ?? 0) + (spans[holders[cell] ?? 0] ?? 0) > now) continue;
          steps[cell] = step;
          owners[cell] = owner;
          queue[end++] = cell;
        } else if (known === step && owners[cell] !== owner) owners[cell] = NOBODY;
        if (known !== 1) open++;
      }
      if (owner !== NOBODY) sides[owner] = (sides[owner] ?? 0) + open;
    }
    this.queued = end;
  }

  /** Wipes the last flood, and starts another. A head is at step 1. */
  private queueHeads(snakes: number): number {
    const { world, owners, steps, queue } = this;
    for (let at = 0; at < this.queued; at++) {
      const cell = queue[at] ?? 0;
      steps[cell] = 0;
      owners[cell] = NOBODY;
    }
    let end = 0;
    for (let snake = 0; snake < world.count; snake++) {
      this.sides[snake] = 0;
      if ((snakes & (1 << snake)) === 0) continue;
      const head = world.headOf(snake);
      steps[head] = 1;
      owners[head] = snake;
      queue[end++] = head;
    }
    return end;
  }
}
