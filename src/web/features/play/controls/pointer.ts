import { useRef } from "preact/hooks";
import { Drag } from "../../../lib/input/swipe.ts";
import { useWindowEvent } from "../../../lib/ui/hooks.ts";
import type { Session } from "../game/session.ts";
import { steerOnScreen } from "./steering.ts";

/** A swipe or a mouse drag anywhere on the page steers the first person. A tap is a press. */
export function usePointerSteering(session: Session): void {
  const drags = useRef(new Map<number, Drag>()).current;

  useWindowEvent("pointerdown", (event) => {
    const isOnControl = event.target instanceof Element && event.target.closest("button,a,.panel");
    if (event.button === 0 && !isOnControl) drags.set(event.pointerId, new Drag(event));
  });
  useWindowEvent("pointermove", (event) => {
    const direction = drags.get(event.pointerId)?.moveTo(event);
    if (direction) steerOnScreen(session, 0, direction);
  });
  // Chromium takes a quick swipe for a fling even where nothing scrolls, and drops the next tap.
  useWindowEvent("touchmove", (event) => drags.size > 0 && event.preventDefault());
  useWindowEvent("pointerup", ({ pointerId }) => {
    if (drags.get(pointerId)?.isTap) session.press();
    drags.delete(pointerId);
  });
  useWindowEvent("pointercancel", ({ pointerId }) => drags.delete(pointerId));
}
