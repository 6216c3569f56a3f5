import { turnRight } from "../../engine/directions.ts";
import type { Direction, Position } from "../../engine/types.ts";
import { isUprightPhone } from "../appearance.ts";
import type { Session } from "../play/session.ts";

/** A board that is nearly square gains too little from being turned. */
const WIDE = 1.2;

/** Whether a board is drawn a quarter turn round, to fill an upright phone. */
export function isTurned({ width, height }: Position): boolean {
  return isUprightPhone.value && width > WIDE * height;
}

/** Steers toward a side of the screen, whichever way round the board is drawn. */
export function steerOnScreen(session: Session, person: number, toward: Direction): boolean {
  const turned = isTurned(session.scene.peek().position);
  return session.steer(person, turned ? turnRight(toward) : toward);
}

/** The same by a key or a button, which also counts as a press. */
export function pressDirection(session: Session, person: number, toward: Direction): void {
  const wasRunning = session.phase.peek() === "running";
  if (steerOnScreen(session, person, toward) && wasRunning) session.press();
}
