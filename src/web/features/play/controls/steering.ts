import { turnRight } from "../../../../engine/directions.ts";
import type { Direction } from "../../../../engine/types.ts";
import { isRotated } from "../../../lib/game-view/orientation.ts";
import type { Session } from "../game/session.ts";

/** Steers toward a side of the screen, whichever way round the board is drawn. */
export function steerOnScreen(session: Session, person: number, toward: Direction): boolean {
  const isCrowd = session.match.plan.setup.mode.presentation.scoreLayout === "crowd";
  // A crowd's board scrolls, and is never turned.
  const rotated = !isCrowd && isRotated(session.scene.peek().position);
  return session.steer(person, rotated ? turnRight(toward) : toward);
}

/** The same by a key or a button, which also counts as a press. */
export function pressDirection(session: Session, person: number, toward: Direction): void {
  const wasRunning = session.phase.peek() === "running";
  if (steerOnScreen(session, person, toward) && wasRunning) session.press();
}
