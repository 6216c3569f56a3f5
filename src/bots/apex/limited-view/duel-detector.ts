import type { Turn } from "../../../bot-api/index.ts";

/** A snake that is seen again within so many turns is taken for the same one. */
const SAME_MEETING_TURNS = 15;
/** Any sooner there is too little to go by, and rivals are too short to follow. */
const MIN_TURNS_TO_GUESS = 280;
/** On the usual board one rival turns up every 150 turns or so, and one of three every 80. */
const DUEL_MEETING_INTERVAL = 115;

/** Nobody is told how many snakes play, so this guesses from how often it meets one. */
export class DuelDetector {
  /** Once it is true it stays so, since following a snake makes for many meetings. */
  seemsDuel = false;
  private meetings = 0;
  private lastMetAt = -Infinity;

  update({ turn, you }: Turn, seesSnake: boolean): void {
    if (seesSnake) {
      if (turn - this.lastMetAt > SAME_MEETING_TURNS) this.meetings++;
      this.lastMetAt = turn;
    }
    const meetsRarely = turn >= MIN_TURNS_TO_GUESS && this.meetings * DUEL_MEETING_INTERVAL <= turn;
    this.seemsDuel ||= you.seat < 2 && meetsRarely;
  }
}
