/** What each of `ReplayChecker`'s threads runs. It is an entry of the build. */
import { MAX_POSTED_TURNS } from "../../protocol/scores.ts";
import type { Score } from "../../replays/leaderboard.ts";
import { verifyReplay } from "../../replays/playback.ts";
import { parseReplay } from "../../replays/read-replay.ts";
import { scoresOf } from "../../replays/replay-scores.ts";
import { stepsIn } from "../../replays/replay.ts";
import { decodeText } from "../../util/decode-text.ts";
import { InputError } from "../../util/errors.ts";

/** A game that plays out as it claims. */
export interface CheckedGame {
  /** Its replay file's text, with no field that we don't know. */
  text: string;
  /** By seat. */
  scores: Score[];
}

export interface ReplayRejection {
  refused: "unreadable" | "too-long" | "untrue" | "too-slow" | "busy";
  message: string;
}

export type CheckResult = CheckedGame | ReplayRejection;

/** Reads a posted replay and plays it again. That can take seconds: see `ReplayChecker`. */
export default function checkReplay(bytes: Uint8Array): CheckResult {
  let fault: ReplayRejection["refused"] = "unreadable";
  try {
    const replay = parseReplay(decodeText(bytes));
    const turns = stepsIn(replay.moves);
    if (turns > MAX_POSTED_TURNS) {
      const message = `A posted replay has at most ${MAX_POSTED_TURNS} turns, not ${turns}.`;
      return { refused: "too-long", message };
    }
    fault = "untrue";
    const { problems } = verifyReplay(replay);
    if (problems.length > 0) return { refused: fault, message: problems.join(" ") };
    return { text: `${JSON.stringify(replay)}\n`, scores: scoresOf(replay) };
  } catch (error) {
    // An error would lose its class on the way out of a thread.
    if (error instanceof InputError) return { refused: fault, message: error.message };
    throw error;
  }
}
