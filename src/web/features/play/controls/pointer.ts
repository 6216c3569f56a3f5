import { useRef } from "preact/hooks";
import type { Direction } from "../../../../engine/types.ts";
import { Drag } from "../../../lib/input/swipe.ts";
import { useWindowEvent } from "../../../lib/ui/hooks.ts";

/** A swipe or a mouse drag counts anywhere on the page but on its controls. */
export function useSwipes(onSwipe: (toward: Direction) => void, onTap?: () => void): void {
  const drags = useRef(new Map<number, Drag>()).current;

  useWindowEvent("pointerdown", (event) => {
    const isOnControl = event.target instanceof Element && event.target.closest("button,a,.panel");
    if (event.button === 0 && !isOnControl) drags.set(event.pointerId, new Drag(event));
  });
  useWindowEvent("pointermove", (event) => {
    const direction = drags.get(event.pointerId)?.moveTo(event);
    if (direction) onSwipe(direction);
  });
  // Chromium takes a quick swipe for a fling even where nothing scrolls, and drops the next tap.
  useWindowEvent("touchmove", (event) => drags.size > 0 && event.preventDefault());
  useWindowEvent("pointerup", ({ pointerId }) => {
    if (drags.get(pointerId)?.isTap) onTap?.();
    drags.delete(pointerId);
  });
  useWindowEvent("pointercancel", ({ pointerId }) => drags.delete(pointerId));
}
