/** The temporary files that `replaceFile` writes and then renames. */
import { randomUUID } from "node:crypto";
import { opendir, rm, stat } from "node:fs/promises";
import { join } from "node:path";

const TEMP_NAME = /^(.+)\.[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\.tmp$/;
/** Far longer than any write takes. */
const STALE_AFTER_MS = 10 * 60_000;

export function tempPathFor(path: string): string {
  return `${path}.${randomUUID()}.tmp`;
}

/**
 * Removes those that `kill -9` or a power cut has left. It never fails, as they do no harm.
 * @param isOurs Is given the name of the file that it was to replace.
 * @param minAgeMs Spares those that another process may still be writing.
 */
export async function removeStaleTempFiles(
  folder: string,
  isOurs: (name: string) => boolean,
  minAgeMs = STALE_AFTER_MS,
): Promise<void> {
  const removeIfOld = async (path: string): Promise<void> => {
    if (minAgeMs === 0 || Date.now() - (await stat(path)).mtimeMs >= minAgeMs) await rm(path);
  };
  try {
    for await (const { name } of await opendir(folder, { bufferSize: 1024 })) {
      const target = TEMP_NAME.exec(name)?.[1];
      if (target === undefined || !isOurs(target)) continue;
      await removeIfOld(join(folder, name)).catch(() => undefined);
    }
  } catch {
    // Whoever writes there next will say what is wrong with the folder.
  }
}
