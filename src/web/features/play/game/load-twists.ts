import { loadTwistView } from "../../../lib/game-view/load-twist-view.ts";
import type { TwistMirror } from "../../../lib/twists/twist-mirror.ts";
import type { MatchPlan } from "./match.ts";

const notFetched = (): never => {
  throw new Error("The twists could not be fetched. Check the connection, and try again.");
};

/**
 * Gets all that a game with twists needs before its clock starts: what draws them, and for those
 * from files a worker. Rejects with the reason if it can't.
 */
export async function loadTwists({ setup, past }: MatchPlan): Promise<TwistMirror | undefined> {
  if (setup.twists) await loadTwistView().catch(notFetched);
  if (!setup.twists?.files.length) return;
  const { openMirror } = await import("../../../lib/twists/twist-mirror.ts").catch(notFetched);
  return openMirror(setup, past?.moves);
}
