import type { Turn } from "../../../bot-api/index.ts";
import type { ItemPlan } from "../../item-sense.ts";

/** A snake that covers this share of the board has to follow its tail to live. */
const CROWDED = 0.2;
/** After so many times the board's width and height with no meal, the search is taken to be stuck. */
const PATIENCE = 2;

/** Tells when a game of points calls for a longer plan than a search can see, as `careful` has. */
export class LongPlanWatch {
  private length = 0;
  private lastMeal = 0;

  /** Call it once for each turn. */
  isNeeded({ turn, you, width, height }: Turn, { treats }: ItemPlan): boolean {
    if (you.length !== this.length) this.lastMeal = turn;
    this.length = you.length;
    const isStuck = turn - this.lastMeal > PATIENCE * (width + height);
    // A key or a crate pays only much later.
    return isStuck || treats.length > 0 || you.length > CROWDED * width * height;
  }
}
