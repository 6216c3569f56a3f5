import { sleep } from "../util/sleep.ts";

const RETRY_MS = 2000;

/** Fetches code from a server that may be down. p-retry can't do it, as it is such code itself. */
export async function importWithRetry<Module>(
  load: () => Promise<Module>,
  onFailure: () => void,
): Promise<Module> {
  for (;;) {
    try {
      return await load();
    } catch {
      onFailure();
      await sleep(RETRY_MS);
    }
  }
}
