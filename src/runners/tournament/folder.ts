import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "../../util/errors.ts";
import { parseJson } from "../../util/parse-json.ts";
import { removeLeftDrafts } from "../../platform/draft-files.ts";
import { replaceFile } from "../../platform/durable-files.ts";
import { lockFolder } from "../../platform/folder-lock.ts";
import { makeFolder } from "../../platform/make-folder.ts";
import { readFileAs } from "../../platform/read-file.ts";
import { fileTrouble } from "../../platform/system-errors.ts";
import { GameLog } from "./game-log.ts";
import { changesBetween, formatManifest, type Manifest, readManifest } from "./manifest.ts";
import { RESULT_FILES } from "./results.ts";

const MANIFEST_FILE = "tournament.json";
const LOG_FILE = "games.jsonl";
const MAX_MANIFEST_BYTES = 16 * 1024 * 1024;

/** The `--out` folder, which one process at a time may use. */
export interface TournamentFolder {
  /** The tournament that was begun there, if any. */
  readonly begun: Manifest | null;
  /** @throws An `InputError` that lists what differs from the tournament that was begun. */
  enter(manifest: Manifest): Promise<GameLog>;
  leave(): void;
}

/** @throws An `InputError` if the folder is in use, or holds something that would be overwritten. */
export async function claimFolder(path: string): Promise<TournamentFolder> {
  const shown = JSON.stringify(path);
  const refuse = (error: unknown): never => {
    throw new InputError(`Can't use the folder ${shown}: ${fileTrouble(error)}.`);
  };
  await makeFolder(path).catch(refuse);
  const leave = await lockFolder(path);
  if (!leave) throw new InputError(`Another tournament is running in ${shown}.`);

  // The lock shows that no other run is writing them.
  const ownFiles = [MANIFEST_FILE, LOG_FILE, ...RESULT_FILES];
  await removeLeftDrafts(path, (name) => ownFiles.includes(name), 0);
  const names = await readdir(path).catch(refuse);
  const manifestPath = join(path, MANIFEST_FILE);
  const begun = names.includes(MANIFEST_FILE)
    ? await readFileAs(manifestPath, MAX_MANIFEST_BYTES, "tournament", (text) =>
        readManifest(parseJson(text, "a tournament")),
      )
    : null;
  const stranger = [LOG_FILE, ...RESULT_FILES].find((name) => names.includes(name));
  if (!begun && stranger !== undefined) {
    throw new InputError(
      `${shown} holds no tournament, and its ${stranger} would be overwritten. Choose another --out.`,
    );
  }

  return {
    begun,
    leave,
    async enter(manifest) {
      if (!begun) await replaceFile(manifestPath, formatManifest(manifest)).catch(refuse);
      const changes = begun ? changesBetween(begun, manifest) : [];
      if (changes.length === 0) return GameLog.open(join(path, LOG_FILE)).catch(refuse);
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
