import pRetry from "p-retry";
import { describeFileError } from "../../platform/system-errors.ts";
import type { Replay } from "../../replays/replay.ts";
import type { CheckResult } from "../scores/check-replay.ts";
import type { ScoreServices } from "../scores/score-routes.ts";

/** Verifies and stores a room's game just as if a page had posted it, and gives its id. */
export async function saveRoomGame(
  { checker, store, warn }: ScoreServices,
  replay: Replay,
): Promise<string> {
  const checked = await pRetry(
    async (): Promise<CheckResult> => {
      const result = await checker.check(new TextEncoder().encode(JSON.stringify(replay)));
      if ("refused" in result && result.refused === "busy") throw new Error(result.message);
      return result;
    },
    { retries: 5, unref: true },
  );
  if ("refused" in checked) throw new Error(checked.message);
  try {
    return (await store.add(checked)).id;
  } catch (cause) {
    warn(`A room's game could not be saved: ${describeFileError(cause)}`);
    throw new Error(describeFileError(cause), { cause });
  }
}
