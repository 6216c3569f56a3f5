/**
 * Browsers erase a site's storage unless it is persistent: Safari does after a week without a
 * visit.
 */
import { booleanSchema } from "../../../util/schema.ts";
import { dismiss, notify } from "../../lib/browser/notices.ts";
import { LOCAL_PREFIX, preference } from "../../lib/db/preference.ts";
import { exportAndReport } from "./data-transfer.ts";

export const MAY_BE_ERASED = "This browser may erase your work, for instance after a week away.";

const hasWarned = preference(`${LOCAL_PREFIX}warnedOfErasure`, booleanSchema, false);
let hasAsked = false;

/** Over plain http there is no `navigator.storage`. */
const { storage } = navigator as { storage?: Partial<StorageManager> };

export async function isPersistent(): Promise<boolean> {
  return (await storage?.persisted?.().catch(() => false)) === true;
}

/** Call it when the person has work of their own. Firefox asks them, so not before. */
export async function requestPersistence(): Promise<void> {
  if (hasAsked) return;
  hasAsked = true;
  const isGranted = await storage?.persist?.().catch(() => false);
  if (isGranted || hasWarned.peek()) return;
  hasWarned.value = true;
  const run = (): void => {
    dismiss(MAY_BE_ERASED);
    void exportAndReport().then(({ problem }) => {
      if (problem) notify(problem);
    });
  };
  notify(MAY_BE_ERASED, { action: { label: "Export it", run }, floats: true });
}
