/** A frame of a 30 Hz display. A longer one is a stall, and the game does not make up for it. */
const MAX_FRAME_MS = 34;
const FRAME_JITTER_MS = 1;

/** Turns the display's frames, however often they come, into steps at a fixed pace. */
export class StepClock {
  private sinceStepMs = 0;
  private stepMs = 0;
  private lastFrameMs: number | null = null;

  /** How far the present step's glide has come, from 0 to 1. */
  get progress(): number {
    return this.isDue ? 1 : this.sinceStepMs / this.stepMs;
  }

  get isDue(): boolean {
    return this.sinceStepMs >= this.stepMs;
  }

  /** Whether it will be due after another frame of this length. */
  isDueWithin(frameMs: number): boolean {
    // Frames differ a little, and the next must not find the step unprepared.
    return this.sinceStepMs + Math.min(frameMs, MAX_FRAME_MS) + FRAME_JITTER_MS >= this.stepMs;
  }

  /** The time since the frame before. It is 0 for the first frame, and after `resetFrames`. */
  beginFrame(nowMs: number): number {
    const frameMs = nowMs - (this.lastFrameMs ?? nowMs);
    this.lastFrameMs = nowMs;
    return frameMs;
  }

  resetFrames(): void {
    this.lastFrameMs = null;
  }

  /** Lets a frame's time pass. After a stall that is never more than one step's worth. */
  pass(frameMs: number): void {
    const counted = frameMs > MAX_FRAME_MS ? Math.min(frameMs, this.stepMs) : frameMs;
    this.sinceStepMs = Math.min(this.sinceStepMs, this.stepMs) + counted;
  }

  /** Begins a step that was due. The time by which it is late counts toward the next one. */
  beginDueStep(stepMs: number): void {
    const lateMs = this.sinceStepMs - this.stepMs;
    this.sinceStepMs = stepMs < MAX_FRAME_MS ? lateMs : Math.min(lateMs, stepMs - 1);
    this.stepMs = stepMs;
  }

  /** Begins a step out of turn. */
  beginStepNow(stepMs: number): void {
    this.sinceStepMs = 0;
    this.stepMs = stepMs;
  }
}
