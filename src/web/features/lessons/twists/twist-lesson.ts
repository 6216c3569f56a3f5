import type { GameEvent, Position } from "../../../../engine/types.ts";
import type { TwistInfo } from "../../../../game/twists/twist-program.ts";
import type { LessonText } from "../lesson.ts";

/** One position of a game, with what the step that led to it did. */
export interface Moment {
  readonly position: Position;
  readonly events: readonly GameEvent[];
}

/** What came of playing a pupil's twist on one seed. */
export interface TwistTrial {
  readonly info: TwistInfo;
  /** Of the bot that goes for items and food, from the first position on. */
  readonly moments: readonly Moment[];
  readonly wasEndedByTwist: boolean;
}

export interface TwistLesson extends LessonText {
  readonly goal: string;
  /** What is missing, in a pupil's words, or null if the game met the goal. */
  readonly findFault: (trial: TwistTrial) => string | null;
}
