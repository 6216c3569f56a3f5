import type { Session } from "../play/session.ts";
import { MUTE_KEY } from "../sound/volume.ts";
import { pressDirection } from "./controls.ts";
import { isBrowsersKey, isForeign, steeringOf } from "./keys.ts";

/** Handles a key during a game. Whatever it handles, the browser must not scroll or click by. */
export function handleGameKey(event: KeyboardEvent, session: Session): void {
  if (isForeign(event) || isBrowsersKey(event.code)) return;
  const action = actionOf(event, session);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) action();
}

function actionOf({ code, target }: KeyboardEvent, session: Session): (() => void) | null {
  const phase = session.phase.peek();
  const steering = steeringOf(code, session.peopleSeats.length);
  const isPauseKey = code === "Escape" || (code === "KeyP" && !steering);
  const isConfirmKey = code === "Space" || code === "Enter" || code === "NumpadEnter";
  const isOnControl = target instanceof Element && target.matches("button, a");

  if (phase === "over" || (isConfirmKey && isOnControl)) return null;
  if (phase === "paused") return isPauseKey || isConfirmKey ? () => session.resume() : null;
  if (steering) return () => pressDirection(session, ...steering);
  if (code === MUTE_KEY) return null;
  if (isPauseKey || (code === "Space" && !session.spams)) return () => session.pause();
  if (isConfirmKey && !session.hasLivingPeople) return () => session.skipToResult();
  return () => session.press();
}
