import type { Frame } from "./scene.ts";

/** A frame, with all that its parts need to know of time. */
export interface Moment extends Frame {
  readonly nowMs: number;
  /** Since the frame before. Infinite in a first or still frame, so that everything is at rest. */
  readonly passedMs: number;
  /** Whether things may swirl, pulse, shake and burst. */
  readonly lively: boolean;
  /** The time for animations that loop. It stands at 0 unless the moment is lively. */
  readonly clockMs: number;
}
