import { useTick } from "../../../lib/ui/use-tick.ts";
import { hostNow } from "./live-room.ts";

const SECOND_MS = 1000;

/** By the host's clock. It is null without a deadline. */
export function useTimeLeft(deadline: string | null): number | null {
  useTick(deadline === null ? null : SECOND_MS);
  return deadline === null ? null : Date.parse(deadline) - hostNow();
}
