import { stat } from "node:fs/promises";
import { withTwistsInspected } from "../../levels/carried-twists.ts";
import { readLevels } from "../../levels/level-file.ts";
import { LEVEL_LIMITS } from "../../levels/level-limits.ts";
import type { PlayableLevel } from "../../levels/level.ts";
import { readOneLevel } from "../../levels/parse-level.ts";
import { TWIST_CAMPAIGN } from "../../levels/twist-campaign-info.ts";
import { TWIST_CAMPAIGN_TEXT } from "../../levels/twist-campaign.ts";
import type { Mode } from "../../modes/mode.ts";
import { readTextFile } from "../../platform/read-file.ts";
import { inspectTwist } from "../../runners/read-twists.ts";
import { InputError } from "../../util/errors.ts";

/**
 * Reads the values of `--level`. The twists that they carry are loaded in the sandbox.
 * @throws An `InputError` that names the faulty file.
 */
export async function readLevelFiles(
  paths: readonly string[],
  mode: Mode,
): Promise<PlayableLevel[]> {
  const read = (text: string): PlayableLevel[] =>
    mode.campaign ? readLevels(text) : [readOneLevel(text, "It is played with --mode campaign.")];
  const levels = [];
  for (const path of paths) {
    const ofFile = await readLevelFileAs(path, (text) =>
      withTwistsInspected(read(text), inspectTwist),
    );
    levels.push(...ofFile);
  }
  return levels;
}

/** Names the file in any error that `use` throws. */
export async function readLevelFileAs<Content>(
  path: string,
  use: (text: string) => Content | Promise<Content>,
): Promise<Content> {
  const text = await readLevelText(path);
  try {
    return await use(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`Can't use the level ${JSON.stringify(path)}. ${error.message}`);
  }
}

/** A file's text, or our second campaign by its id. A file of that name comes first. */
export async function readLevelText(path: string): Promise<string> {
  const isBuiltIn = path === TWIST_CAMPAIGN.id && !(await stat(path).catch(() => null))?.isFile();
  return isBuiltIn ? TWIST_CAMPAIGN_TEXT : readTextFile(path, LEVEL_LIMITS.textLength, "level");
}
