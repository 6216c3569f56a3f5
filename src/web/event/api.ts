import { messageOf } from "../../util/errors.ts";
import { fetchFromServer, Refusal, type RequestParts } from "../storage/server.ts";

export { Refusal };

/** @throws A `Refusal`, or any other error where it is worth trying again. */
export async function askHost<Answer>(
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE",
  path: string,
  parts: RequestParts = {},
): Promise<Answer> {
  return (await fetchFromServer(method, path, parts)).json() as Promise<Answer>;
}

/** Why a request failed. A browser's own words for a lost connection help nobody. */
export function troubleOf(error: unknown): string {
  const isUnanswered = error instanceof TypeError || error instanceof DOMException;
  return isUnanswered ? "The host does not answer." : messageOf(error);
}

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;

/** It is spread out, so that a whole room does not come back in the same instant. */
export function retryDelayMs(failures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
}

interface Patience {
  /** Ends the trying, once the answer is no longer wanted. */
  signal?: AbortSignal;
  onTrouble?: (trouble: string) => void;
}

/** Asks until the host answers. It throws a `Refusal`, or the signal's reason. */
export async function persistently<Answer>(
  ask: () => Promise<Answer>,
  { signal, onTrouble }: Patience = {},
): Promise<Answer> {
  for (let failures = 0; ; failures++) {
    signal?.throwIfAborted();
    try {
      return await ask();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      if (!signal?.aborted) onTrouble?.(troubleOf(error));
      await new Promise((resolve) => setTimeout(resolve, retryDelayMs(failures)));
    }
  }
}
