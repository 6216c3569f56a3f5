import { MAX_POSTED_TURNS } from "../../protocol/scores.ts";
import type { Score } from "../../replays/leaderboard.ts";
import { verifyReplayAndTwists } from "../../replays/playback.ts";
import { parseReplay } from "../../replays/read-replay.ts";
import { scoresOf } from "../../replays/replay-scores.ts";
import { type Replay, stepsIn } from "../../replays/replay.ts";
import { loadTwist } from "../../runners/load-sandbox.ts";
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

/** Reads a posted replay, and does not play it. */
export function readPostedReplay(bytes: Uint8Array): Replay | ReplayRejection {
  try {
    const replay = parseReplay(decodeText(bytes));
    const turns = stepsIn(replay.moves);
    if (turns <= MAX_POSTED_TURNS) return replay;
    const message = `A posted replay has at most ${MAX_POSTED_TURNS} turns, not ${turns}.`;
    return { refused: "too-long", message };
  } catch (error) {
    return rejectionFor(error, "unreadable");
  }
}

/** Plays it again, with its twists from files. That can take seconds: see `ReplayChecker`. */
export async function checkPostedReplay(replay: Replay): Promise<CheckResult> {
  try {
    const { problems } = await verifyReplayAndTwists(replay, loadTwist);
    if (problems.length > 0) return { refused: "untrue", message: problems.join(" ") };
    return { text: `${JSON.stringify(replay)}\n`, scores: scoresOf(replay) };
  } catch (error) {
    return rejectionFor(error, "untrue");
  }
}

/** An error would lose its class on the way out of a thread. */
function rejectionFor(error: unknown, refused: ReplayRejection["refused"]): ReplayRejection {
  if (error instanceof InputError) return { refused, message: error.message };
  throw error;
}
