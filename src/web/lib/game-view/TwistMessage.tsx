import { computed, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Scene } from "../board/scene.ts";
import "./twist-message.css";

/** A line that changes at every step would have a screen reader talking all the way. */
const ANNOUNCE_EVERY_MS = 3000;
/** A longer line is set smaller, so that a phone can show the longest in the same room. */
const LONG_CHARACTERS = 80;

/** It keeps its room while nothing is said, so that the board never moves. */
export function TwistMessage({ scene }: { scene: ReadonlySignal<Scene> }): JSX.Element | null {
  // `useComputed` would go on reading the first `scene` that it was given.
  const text = useMemo(
    () =>
      computed(() => {
        const { itemStyles, position } = scene.value;
        return itemStyles ? (position.message ?? "") : null;
      }),
    [scene],
  ).value;
  const announced = useThrottled(text ?? "", ANNOUNCE_EVERY_MS);
  if (text === null) return null;
  return (
    <div class={`twist-message ${text.length > LONG_CHARACTERS ? "long" : ""}`}>
      <p dir="auto" title={text} aria-hidden="true">
        {text}
      </p>
      <span class="visually-hidden" aria-live="polite" aria-atomic="true">
        {announced}
      </span>
    </div>
  );
}

/** Follows a text, at most once in so long. It starts empty, as only a change is announced. */
function useThrottled(text: string, everyMs: number): string {
  const [shown, setShown] = useState("");
  const nextMs = useRef(0);
  useEffect(() => {
    const timer = setTimeout(() => {
      if (text) nextMs.current = performance.now() + everyMs;
      setShown(text);
    }, nextMs.current - performance.now());
    return () => clearTimeout(timer);
  }, [text, everyMs]);
  return shown;
}
