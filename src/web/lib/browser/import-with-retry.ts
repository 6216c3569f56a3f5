import { sleep } from "../util/sleep.ts";
import { notify, withdraw } from "./notices.ts";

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

/** The same, with a notice from the first failure until the code has come. */
export async function importWithNotice<Module>(
  load: () => Promise<Module>,
  notice: string,
): Promise<Module> {
  let failures = 0;
  const module = await importWithRetry(load, () => failures++ || notify(notice));
  if (failures > 0) withdraw(notice);
  return module;
}
