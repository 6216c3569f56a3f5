import type { Session } from "../play/session.ts";
import { MUTE_KEY } from "../sound/volume.ts";
import { pressDirection } from "./controls.ts";
import { isBrowsersKey, isForeign, isLetter, steeringOf } from "./keys.ts";

/** Handles a key during a game. Whatever it handles, the browser must not scroll or click by. */
export function handleGameKey(event: KeyboardEvent, session: Session): void {
  if (isForeign(event) || isBrowsersKey(event.code)) return;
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
  if (isPauseKey || (code === "Space" && !session.spams)) return () => session.pause();
  if (isConfirmKey && !session.hasLivingPeople) return () => session.skipToResult();
  return () => session.press();
}
