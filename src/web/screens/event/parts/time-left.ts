import { useEffect, useState } from "preact/hooks";
import { hostNow } from "../../../event/room.ts";

const SECOND_MS = 1000;

/** By the host's clock. It is null without a deadline. */
export function useTimeLeft(deadline: string | null): number | null {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (deadline === null) return;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), SECOND_MS);
    return () => clearInterval(timer);
  }, [deadline]);
  return deadline === null ? null : Date.parse(deadline) - hostNow();
}
