import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** A ref whose element takes the keyboard's focus when it appears. */
export function useFocus<Target extends HTMLElement>(): RefObject<Target | null> {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return ref;
}

/** Listens on the window from the moment that a component appears, so that no key is missed. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const forward = (event: WindowEventMap[Type]): void => latest.current(event);
    addEventListener(type, forward);
    return () => removeEventListener(type, forward);
  }, [type]);
}

export function useTitle(title: string | null): void {
  useEffect(() => {
    document.title = title === null ? "Snakeyard" : `${title} · Snakeyard`;
  }, [title]);
}
