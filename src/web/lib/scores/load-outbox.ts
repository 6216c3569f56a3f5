import { importWithNotice } from "../browser/import-with-retry.ts";
import { readDatabase } from "../db/read-database.ts";
import { NOT_SAVED_YET } from "./not-saved-yet.ts";

/** The code that stores and sends a finished game. */
export function loadOutbox(): Promise<typeof import("./outbox.ts")> {
  return importWithNotice(() => import("./outbox.ts"), NOT_SAVED_YET);
}

/** Those that an earlier visit could not send. */
export async function sendEarlierGames(): Promise<void> {
  const waiting = await readDatabase((database) => database.count("outbox"), 0);
  if (waiting > 0) await (await loadOutbox()).sendWaitingGames();
}
