import { type ScoreReceipt, SCORES_PATH } from "../../../protocol/scores.ts";
import { messageOf } from "../../../util/errors.ts";
import { retryRequest } from "../api/retry.ts";
import { requestJson } from "../api/server.ts";
import { notify } from "../browser/notices.ts";
import { localReplay } from "./stored-games.ts";

const MAX_RETRY_MS = 30_000;

/** Sends a stored game until the server answers. Resolves to its place, if it has one. */
export async function uploadGame(id: string, onFailedAttempt: () => void): Promise<number | null> {
  const replay = await localReplay(id);
  if (!replay) return null;
  try {
    const receipt = await retryRequest(() => requestJson(SCORES_PATH, replay), {
      maxTimeout: MAX_RETRY_MS,
      onFailedAttempt,
    });
    return (receipt as ScoreReceipt).rank;
  } catch (refusal) {
    notify(`The server refused a game, so only this browser has it. ${messageOf(refusal)}`);
    return null;
  }
}
