/** Finished games wait here, even until a later visit, for the server to acknowledge them. */
import type { ResolvedSetup } from "../../../game/resolved-setup.ts";
import { gameId } from "../../../replays/leaderboard.ts";
import type { Replay } from "../../../replays/replay.ts";
import { server } from "../api/server.ts";
import { importWithRetry } from "../browser/import-with-retry.ts";
import { notify, withdraw } from "../browser/notices.ts";
import { withDatabase } from "../db/database.ts";
import { scoresRevision, storeGame, type StoreResult } from "./stored-games.ts";

const NOT_SAVED_YET =
  "The server has not saved your game yet. Snakeyard keeps trying until it has.";

/** By the game's id, the place that the server gave to each game that was sent in this visit. */
export const serverRanks = new Map<string, number | null>();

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
    const { uploadGame } = await importWithRetry(() => import("./upload-game.ts"), warn);
    serverRanks.set(id, await uploadGame(id, warn));
    await withDatabase((database) => database.delete("outbox", id), undefined);
    waiting.delete(id);
    scoresRevision.value++;
  }
  withdraw(NOT_SAVED_YET);
  isSending = false;
}
