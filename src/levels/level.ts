import { Board } from "../engine/board.ts";
import type { Level } from "../engine/types.ts";
import type { CarriedTwist, LevelPlan } from "./level-plan.ts";
import { readLevel } from "./read-level.ts";
import { writeLevel } from "./write-level.ts";

/** A level that is fit to play. The only way to get one is to read it, which checks it. */
export class PlayableLevel implements Level {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly plan: LevelPlan;
  /** Its own twists. They are not in its plan or its text: a setup lists them beside it. */
  readonly carried: readonly CarriedTwist[];
  #board: Board | undefined;

  constructor(text: string, carried: readonly CarriedTwist[] = []) {
    this.carried = carried;
    this.plan = readLevel(text);
    this.name = this.plan.name;
    this.width = this.plan.width;
    this.height = this.plan.height;
  }

  get board(): Board {
    return (this.#board ??= new Board(this.plan));
  }

  get hasTwists(): boolean {
    return this.plan.twists !== undefined || this.carried.length > 0;
  }

  carrying(twists: readonly CarriedTwist[]): PlayableLevel {
    return new PlayableLevel(this.toJSON(), twists);
  }

  /** In JSON a level is its text, so that a setup can be stored and read again as it is. */
  toJSON(): string {
    return writeLevel(this.plan);
  }
}
