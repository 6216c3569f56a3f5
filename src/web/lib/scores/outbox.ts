/** Sends each finished game to the server, and retries, even in a later visit, until it is done. */
import { type ScoreReceipt, SCORES_PATH } from "../../../protocol/scores.ts";
import type { Replay } from "../../../replays/replay.ts";
import { replayId } from "../../../replays/scores.ts";
import { messageOf } from "../../../util/errors.ts";
import { retryRequest } from "../api/retry.ts";
import { requestJson, server } from "../api/server.ts";
import { notify, withdraw } from "../browser/notices.ts";
import { withDatabase } from "../db/database.ts";
import { localReplay, scoresRevision, storeGame, type StoreResult } from "./stored-games.ts";

const MAX_RETRY_MS = 30_000;

const NOT_SAVED_YET =
  "The server has not saved your game yet. Snakeyard keeps trying until it has.";

/** By the game's id, the place that the server gave to each game that was sent in this visit. */
export const serverRanks = new Map<string, number | null>();

const waiting = new Set<string>();
let isSending = false;

/** Keeps a game in the browser, and sends it on where there is a server. */
export async function saveGame(replay: Replay): Promise<StoreResult> {
  const kept = await storeGame(replay);
  waiting.add(replayId(replay));
  void sendWaitingGames();
  return kept;
}

export async function sendWaitingGames(): Promise<void> {
  if (!server || isSending) return;
  isSending = true;
  for (const id of await withDatabase((database) => database.getAllKeys("outbox"), [])) {
    waiting.add(id);
  }
  // A set's iterator also visits what is added while this loop waits.
  for (const id of waiting) {
    await sendUntilAnswered(id);
    await withDatabase((database) => database.delete("outbox", id), undefined);
    waiting.delete(id);
    scoresRevision.value++;
  }
  withdraw(NOT_SAVED_YET);
  isSending = false;
}

async function sendUntilAnswered(id: string): Promise<void> {
  const replay = await localReplay(id);
  if (!replay) return;
  try {
    const receipt = await retryRequest(() => requestJson(SCORES_PATH, replay), {
      maxTimeout: MAX_RETRY_MS,
      onFailedAttempt: () => notify(NOT_SAVED_YET),
    });
    serverRanks.set(id, (receipt as ScoreReceipt).rank);
  } catch (refusal) {
    notify(`The server refused a game, so only this browser has it. ${messageOf(refusal)}`);
  }
}
