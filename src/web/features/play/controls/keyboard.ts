import {
  isLetter,
  isOutsideGame,
  isReservedKey,
  MUTE_KEY,
  steeringOf,
} from "../../../lib/input/keys.ts";
import type { Session } from "../game/session.ts";
import { pressDirection } from "./steering.ts";

/** Handles a key during a game. Whatever it handles, the browser must not scroll or click by. */
export function handleGameKey(event: KeyboardEvent, session: Session): void {
  if (isOutsideGame(event) || isReservedKey(event.code)) return;
  const action = actionOf(event, session);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) action();
}

function actionOf(event: KeyboardEvent, session: Session): (() => void) | null {
  const { code, target, repeat } = event;
  const phase = session.phase.peek();
  const steering = steeringOf(code, session.peopleSeats.length);
  const isPauseKey = code === "Escape" || (isLetter(event, "KeyP") && !steering);
  const isConfirmKey = code === "Space" || code === "Enter" || code === "NumpadEnter";
  const isOnControl = target instanceof Element && target.matches("button, a");

  // A key that is still held must not press the button that a panel has just put under it.
  if (isConfirmKey && repeat) return () => undefined;
  if (phase === "over" || phase === "failed" || (isConfirmKey && isOnControl)) return null;
  if (phase === "paused") return isPauseKey || isConfirmKey ? () => session.resume() : null;
  if (steering) return () => pressDirection(session, ...steering);
  if (isLetter(event, MUTE_KEY)) return null;
  if (isPauseKey || (code === "Space" && !session.pressesMakeSteps)) return () => session.pause();
  if (isConfirmKey && !session.hasLivingPeople) return () => session.skipToResult();
  return () => session.press();
}
