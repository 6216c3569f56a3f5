/** Finished games wait here, even until a later visit, for the server to acknowledge them. */
import type { ResolvedSetup } from "../../../game/resolved-setup.ts";
import { gameId } from "../../../replays/leaderboard.ts";
import type { Replay } from "../../../replays/replay.ts";
import { server } from "../api/server.ts";
import { notify, withdraw } from "../browser/notices.ts";
import { withDatabase } from "../db/database.ts";
import { scoresRevision, serverRanks } from "./local-scores.ts";
import { NOT_SAVED_YET } from "./not-saved-yet.ts";
import { storeGame, type StoreResult } from "./stored-games.ts";
import { uploadGame } from "./upload-game.ts";

const waiting = new Set<string>();
let isSending = false;

/** Keeps a game in the browser, and sends it on where there is a server. */
export async function saveGame(replay: Replay, setup: ResolvedSetup): Promise<StoreResult> {
  const kept = await storeGame(replay, setup);
  waiting.add(gameId(replay, setup));
  void sendWaitingGames();
  return kept;
}

export async function sendWaitingGames(): Promise<void> {
  if (!server || isSending) return;
  isSending = true;
  for (const id of await withDatabase((database) => database.getAllKeys("outbox"), [])) {
    waiting.add(id);
  }
  const warn = (): void => notify(NOT_SAVED_YET);
  // A set's iterator also visits what is added while this loop waits.
  for (const id of waiting) {
    serverRanks.set(id, await uploadGame(id, warn));
    await withDatabase((database) => database.delete("outbox", id), undefined);
    waiting.delete(id);
    scoresRevision.value++;
  }
  withdraw(NOT_SAVED_YET);
  isSending = false;
}
