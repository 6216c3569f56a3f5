import { budgetLeft } from "../../../bot-api/index.ts";

/** The work between two checks of the time. It is about a sixth of a millisecond. */
const WORK_PER_CHECK = 10_000;
/** The share of the time that is kept back, for unwinding the search. */
const RESERVE = 0.02;

/** How much thinking one move may take. A unit is about one word of a bitboard in a flood fill. */
export class WorkBudget {
  isSpent = false;
  readonly isTimed: boolean;
  private left: number;

  /** @param work Null to go on until `budgetLeft` is nearly 0. */
  constructor(work: number | null) {
    this.isTimed = work === null;
    this.left = work ?? 0;
  }

  spend(work: number): void {
    this.left -= work;
    if (this.left > 0 || this.isSpent) return;
    if (this.isTimed && budgetLeft() > RESERVE) this.left = WORK_PER_CHECK;
    else this.isSpent = true;
  }
}
