import { itemAt, listOf } from "../util/lists.ts";
import { countWork } from "./work.ts";

/** A whole number from 0 to 2^32 - 1, or 32 hex digits. */
export type Seed = number | string;

export const MAX_NUMBER_SEED = 0xffff_ffff;

/** The whole state of a generator: four 32-bit words. */
export type RandomWords = readonly [number, number, number, number];

/** Enough for one changed bit of the seed to reach every bit of the state. */
const WARM_UP_ROUNDS = 20;
const RANGE = 0x4000_0000;
const RANDOM_TRIES = 32;

/**
 * The sfc32 generator by Chris Doty-Humphrey. It needs only 32-bit integer arithmetic, so it gives
 * the same numbers everywhere, and every 128-bit seed is a good one.
 */
export class Random {
  private a: number;
  private b: number;
  private c: number;
  private counter: number;

  constructor(a: number, b: number, c: number, counter: number) {
    this.a = a | 0;
    this.b = b | 0;
    this.c = c | 0;
    this.counter = counter | 0;
  }

  static fromSeed(seed: Seed): Random {
    const random =
      typeof seed === "number"
        ? new Random(0, 0, seed, 1)
        : new Random(hexWord(seed, 0), hexWord(seed, 1), hexWord(seed, 2), hexWord(seed, 3));
    return random.warmedUp();
  }

  /** An unrelated generator for each `stream` from 1. This one stays as it is. */
  split(stream: number): Random {
    return new Random(this.a ^ stream, this.b, this.c, this.counter).warmedUp();
  }

  clone(): Random {
    return new Random(this.a, this.b, this.c, this.counter);
  }

  words(): RandomWords {
    return [this.a, this.b, this.c, this.counter];
  }

  /** A whole number from 0 up to, but not including, `count`. Each is equally likely. */
  below(count: number): number {
    for (;;) {
      const drawn = this.next();
      const remainder = drawn % count;
      // The last run of `count` numbers is cut short, and would favour the low ones.
      const isInLastRun = drawn - remainder + count > RANGE;
      if (!isInLastRun) return remainder;
    }
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return this.next() / RANGE;
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return itemAt(items, this.below(items.length));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = items.slice();
    return items.map(() => this.takeFrom(left));
  }

  /**
   * Tries the numbers below `count` in random order, and returns the first result that is not
   * null. Every number that gives a result is equally likely to be the one.
   */
  search<Found>(count: number, attempt: (index: number) => Found | null): Found | null {
    if (count <= 0) return null;
    for (let tries = 0; tries < RANDOM_TRIES; tries++) {
      const found = attempt(this.below(count));
      if (found !== null) return found;
    }
    countWork(4 * count);
    const untried = listOf(count, (index) => index);
    while (untried.length > 0) {
      const found = attempt(this.takeFrom(untried));
      if (found !== null) return found;
    }
    return null;
  }

  private warmedUp(): this {
    for (let round = 0; round < WARM_UP_ROUNDS; round++) this.next();
    return this;
  }

  private takeFrom<Item>(items: Item[]): Item {
    const index = this.below(items.length);
    const taken = itemAt(items, index);
    items[index] = itemAt(items, items.length - 1);
    items.pop();
    return taken;
  }

  /** 30 random bits: few enough for every JavaScript engine to hold them unboxed. */
  private next(): number {
    const sum = (((this.a + this.b) | 0) + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + sum) | 0;
    return sum >>> 2;
  }
}

function hexWord(hex: string, index: number): number {
  return Number.parseInt(hex.slice(index * 8, index * 8 + 8), 16);
}
