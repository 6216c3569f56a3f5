import { notify } from "../browser/notices.ts";

/** Tells the player, once, that something could not be kept. The game goes on all the same. */
export function reportStorageError(error: unknown): void {
  const name = error instanceof DOMException ? error.name : "";
  const cause =
    name === "QuotaExceededError"
      ? "its storage is full"
      : name === "VersionError"
        ? "its data is from a newer Snakeyard, and is left untouched"
        : "its storage is blocked";
  notify(`Snakeyard can't save in this browser: ${cause}. You can still play.`);
}
