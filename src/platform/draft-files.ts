/** The temporary files that `replaceFile` writes and then renames. */
import { randomUUID } from "node:crypto";
import { opendir, rm, stat } from "node:fs/promises";
import { join } from "node:path";

const DRAFT_NAME = /^(.+)\.[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\.tmp$/;
/** Far longer than any write takes. */
const ABANDONED_AFTER_MS = 10 * 60_000;

export function draftPathFor(path: string): string {
  return `${path}.${randomUUID()}.tmp`;
}

/**
 * Removes the drafts that `kill -9` or a power cut has left. It never fails, as they do no harm.
 * @param isOurs Is given the name of the file that a draft was to become.
 * @param minAgeMs Spares those that another process may still be writing.
 */
export async function removeLeftDrafts(
  folder: string,
  isOurs: (name: string) => boolean,
  minAgeMs = ABANDONED_AFTER_MS,
): Promise<void> {
  const removeIfOld = async (path: string): Promise<void> => {
    if (minAgeMs === 0 || Date.now() - (await stat(path)).mtimeMs >= minAgeMs) await rm(path);
  };
  try {
    for await (const { name } of await opendir(folder, { bufferSize: 1024 })) {
      const target = DRAFT_NAME.exec(name)?.[1];
      if (target === undefined || !isOurs(target)) continue;
      await removeIfOld(join(folder, name)).catch(() => undefined);
    }
  } catch {
    // Whoever writes there next will say what is wrong with the folder.
  }
}
