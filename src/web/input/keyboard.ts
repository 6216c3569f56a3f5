import type { Direction } from "../../engine/vocabulary.ts";
import type { Session } from "../play/session.ts";
import { isForeign, steeringOf } from "./keys.ts";

/** Keys that belong to the browser, or that only change what other keys mean. */
const NOT_OURS =
  /^(Tab|F\d+|(Shift|Control|Alt|Meta|OS)(Left|Right)|\w+Lock|(Audio|Media|Browser).*)$/;

/** A person's turn as they see it on the screen. */
export type Steer = (person: number, direction: Direction) => void;

/** Handles a key during a game. Whatever it handles, the browser must not scroll or click by. */
export function handleGameKey(event: KeyboardEvent, session: Session, steer: Steer): void {
  if (isForeign(event) || NOT_OURS.test(event.code)) return;
  const action = actionOf(event, session, steer);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) action();
}

function actionOf(event: KeyboardEvent, session: Session, steer: Steer): (() => void) | null {
  const { code } = event;
  const phase = session.phase.peek();
  const steering = steeringOf(code, session.peopleSeats.length);
  const isPauseKey = code === "Escape" || (code === "KeyP" && !steering);
  const isConfirmKey = code === "Space" || code === "Enter" || code === "NumpadEnter";
  const isOnControl = event.target instanceof Element && event.target.matches("button,a,summary");

  if (phase === "over" || (isConfirmKey && isOnControl)) return null;
  if (phase === "paused") return isPauseKey || isConfirmKey ? () => session.resume() : null;
  if (steering) return () => steer(...steering);
  if (isPauseKey || (code === "Space" && !session.spams)) return () => session.pause();
  if (isConfirmKey && !session.hasLivingPeople) return () => session.skipToResult();
  return () => session.press();
}
