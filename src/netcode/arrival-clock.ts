import { itemAt } from "../util/lists.ts";

const SAMPLES = 24;
/** For the jitter that the samples have not shown, and for the server's own delay. */
const MARGIN_MS = 15;
/** A few slow pings must not put a page far ahead of the server for long. */
const MAX_ABOVE_MEDIAN_MS = 80;
/** The estimate changes by this share of the time that passes, which nobody can see. */
const SLEW_RATE = 0.05;
/** Beyond this it jumps. */
const MAX_SLEW_MS = 100;

/**
 * Says what the server's clock will read when a message that is sent now arrives, on all but the
 * slowest trips. Each ping measures just that, so the two clocks' offset need not be known.
 */
export class ArrivalClock {
  private samples: number[] = [];
  private target: number | null = null;
  private offset: number | null = null;
  private lastMs = 0;

  get sampleCount(): number {
    return this.samples.length;
  }

  /** @param sentAt By the page's clock. @param receivedAt By the server's. */
  addSample(sentAt: number, receivedAt: number): void {
    this.samples = [...this.samples.slice(1 - SAMPLES), receivedAt - sentAt];
    const sorted = this.samples.toSorted((a, b) => a - b);
    const median = itemAt(sorted, (sorted.length - 1) >> 1);
    const slow = itemAt(sorted, Math.max(0, sorted.length - 2));
    this.target = Math.min(slow, median + MAX_ABOVE_MEDIAN_MS) + MARGIN_MS;
  }

  /** A device's clock may stand still while it sleeps, and a new connection may take another way. */
  forgetSamples(): void {
    this.samples = [];
  }

  /** Null before the first sample. */
  arrivalAt(nowMs: number): number | null {
    const { target } = this;
    if (target === null) return null;
    const gap = target - (this.offset ??= target);
    const most =
      Math.abs(gap) > MAX_SLEW_MS ? Infinity : SLEW_RATE * Math.max(0, nowMs - this.lastMs);
    this.offset += Math.max(-most, Math.min(most, gap));
    this.lastMs = nowMs;
    return nowMs + this.offset;
  }
}
