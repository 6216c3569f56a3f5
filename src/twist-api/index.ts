/** What a twist is written with: `import … from "snakeyard/twist"`. */
import { type Direction, DIRECTIONS as MUTABLE } from "../engine/types.ts";

export { distance, opposite, sameCell, turnLeft, turnRight } from "../engine/directions.ts";
export type {
  BoardItem,
  Cell,
  Direction,
  GameEvent,
  ItemShape,
  ItemStyle,
  Position,
  Snake,
} from "../engine/types.ts";
export type { Twist, TwistGame, TwistItems } from "./types.ts";

/** The four directions: up, down, left and right. */
export const DIRECTIONS: readonly Direction[] = Object.freeze([...MUTABLE]);
