import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** A ref whose element takes the keyboard's focus when it appears. */
export function useFocus<Target extends HTMLElement>(): RefObject<Target | null> {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return ref;
}

/** The document's `visibilitychange` bubbles up to the window too. */
type WindowEvents = WindowEventMap & { visibilitychange: Event };

/** Listens on the window from the moment that a component appears, so that no key is missed. */
export function useWindowEvent<Type extends keyof WindowEvents>(
  type: Type,
  listener: (event: WindowEvents[Type]) => unknown,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const forward = (event: Event): void => void latest.current(event as WindowEvents[Type]);
    addEventListener(type, forward, { passive: false });
    return () => removeEventListener(type, forward);
  }, [type]);
}

export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = title === null ? "Snakeyard" : `${title} · Snakeyard`;
  }, [title]);
}
