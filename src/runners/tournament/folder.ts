import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { AppendLog } from "../../platform/append-log.ts";
import { replaceFile } from "../../platform/durable-files.ts";
import { lockFolder } from "../../platform/folder-lock.ts";
import { makeFolder } from "../../platform/make-folder.ts";
import { readFileAs } from "../../platform/read-file.ts";
import { refusalTo } from "../../platform/system-errors.ts";
import { removeStaleTempFiles } from "../../platform/temp-files.ts";
import { InputError } from "../../util/errors.ts";
import { parseJson } from "../../util/parse-json.ts";
import { changesBetween, formatManifest, type Manifest, readManifest } from "./manifest.ts";
import { RESULT_FILES } from "./results.ts";

const MANIFEST_FILE = "tournament.json";
const LOG_FILE = "games.jsonl";
const MAX_MANIFEST_BYTES = 16 * 1024 * 1024;

/** The `--out` folder, which one process at a time may use. */
export interface TournamentFolder {
  /** The tournament that was begun there, if any. */
  readonly existing: Manifest | null;
  /** @throws An `InputError` that lists what differs from the tournament that was begun. */
  openLog(manifest: Manifest): Promise<AppendLog>;
  unlock(): void;
}

/** The tournament that was begun in a folder, if any. It never changes, so this needs no lock. */
export async function manifestIn(folder: string): Promise<Manifest | null> {
  const path = join(folder, MANIFEST_FILE);
  if (!existsSync(path)) return null;
  return readFileAs(path, MAX_MANIFEST_BYTES, "tournament", (text) =>
    readManifest(parseJson(text, "a tournament")),
  );
}

/** @throws An `InputError` if the folder is in use, or holds something that would be overwritten. */
export async function lockTournamentFolder(path: string): Promise<TournamentFolder> {
  await makeFolder(path).catch(refusalTo("use the folder", path));
  const unlock = await lockFolder(path);
  if (!unlock) throw new InputError(`Another tournament is running in ${JSON.stringify(path)}.`);
  try {
    return { ...(await readLockedFolder(path)), unlock };
  } catch (error) {
    unlock();
    throw error;
  }
}

async function readLockedFolder(path: string): Promise<Omit<TournamentFolder, "unlock">> {
  const shown = JSON.stringify(path);
  const refuse = refusalTo("use the folder", path);
  // The lock shows that no other run is writing them.
  const ownFiles = [MANIFEST_FILE, LOG_FILE, ...RESULT_FILES];
  await removeStaleTempFiles(path, (name) => ownFiles.includes(name), 0);
  const names = await readdir(path).catch(refuse);
  const manifestPath = join(path, MANIFEST_FILE);
  const existing = await manifestIn(path);
  const conflicting = [LOG_FILE, ...RESULT_FILES].find((name) => names.includes(name));
  if (!existing && conflicting !== undefined) {
    throw new InputError(
      `${shown} holds no tournament, and its ${conflicting} would be overwritten. Choose another --out.`,
    );
  }

  return {
    existing,
    async openLog(manifest) {
      if (!existing) await replaceFile(manifestPath, formatManifest(manifest)).catch(refuse);
      const changes = existing ? changesBetween(existing, manifest) : [];
      if (changes.length === 0) return AppendLog.open(join(path, LOG_FILE)).catch(refuse);
      throw new InputError(
        [
          `The tournament in ${shown} was begun differently, and results are never mixed.`,
          ...changes.map((change) => `  ${change}`),
          "Put that back to resume it, or choose another --out.",
        ].join("\n"),
      );
    },
  };
}
