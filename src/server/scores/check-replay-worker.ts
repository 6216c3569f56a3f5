/** What each of `ReplayChecker`'s threads runs. It is an entry of the build. */
import { isTwistFile } from "../../game/twists/twist-program.ts";
import { fingerprint } from "../../replays/fingerprint.ts";
import { checkPostedReplay, type CheckResult, readPostedReplay } from "./check-replay.ts";

export interface CheckTask {
  bytes: Uint8Array;
  /** Whether this thread is one of those that run twists from files. */
  runsTwists: boolean;
}

/** A replay that has to be checked on a thread that runs twists. */
export interface Referral {
  /** The same for all replays whose twists have the same code. */
  twistsKey: string;
}

export default async function runCheck({
  bytes,
  runsTwists,
}: CheckTask): Promise<CheckResult | Referral> {
  const replay = readPostedReplay(bytes);
  if ("refused" in replay) return replay;
  const sources = (replay.setup.twists ?? []).filter(isTwistFile).map(({ source }) => source);
  if (runsTwists || sources.length === 0) return checkPostedReplay(replay);
  return { twistsKey: fingerprint(sources.sort()) };
}
