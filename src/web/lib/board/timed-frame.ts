import type { Frame } from "./scene.ts";

/** A frame, with the timing that animations need. */
export interface TimedFrame extends Frame {
  readonly nowMs: number;
  /** Since the frame before. Infinite in a first or still frame, so that everything is at rest. */
  readonly passedMs: number;
  /** Whether things may swirl, pulse, shake and burst. */
  readonly isAnimated: boolean;
  /** The time for animations that loop. It is 0 unless `isAnimated`. */
  readonly clockMs: number;
}
