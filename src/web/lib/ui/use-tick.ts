import { useEffect, useState } from "preact/hooks";

/** Renders again at each interval, and counts them. Null stops it. */
export function useTick(intervalMs: number | null): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    if (intervalMs === null) return;
    const timer = setInterval(() => setTicks((count) => count + 1), intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs]);
  return ticks;
}
