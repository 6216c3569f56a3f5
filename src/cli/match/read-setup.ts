import { randomInt } from "node:crypto";
import { counted, InputError } from "../../engine/input-error.ts";
import { MAX_NUMBER_SEED } from "../../engine/random.ts";
import type { Level } from "../../engine/vocabulary.ts";
import { parseSeed, type ResolvedSetup } from "../../game/setup.ts";
import { resolveSetup } from "../../game/resolve-setup.ts";
import { readLevels } from "../../levels/level-file.ts";
import { LEVEL_LIMITS } from "../../levels/level-plan.ts";
import { parseLevel } from "../../levels/parse-level.ts";
import { modeNamed } from "../../modes/index.ts";
import type { Mode } from "../../modes/mode.ts";
import { readFileAs } from "../../node/read-file.ts";
import { readOptions } from "./mode-options.ts";

const MAX_POSITION_BYTES = 16 * 1024 * 1024;

/** The flags that say what is to be played. */
export interface SetupFlags {
  mode: string;
  seed?: string;
  option?: string[];
  level?: string[];
  position?: string;
}

/** @throws An `InputError` that names the faulty argument, flag or file. */
export async function readSetup(flags: SetupFlags, players: number): Promise<ResolvedSetup> {
  const mode = modeNamed(flags.mode);
  checkSeats(mode, players);
  const read = (text: string): Level[] => (mode.campaign ? readLevels(text) : [parseLevel(text)]);
  const levels = [];
  for (const path of flags.level ?? []) {
    levels.push(...(await readFileAs(path, LEVEL_LIMITS.textLength, "level", read)));
  }
  return resolveSetup({
    mode: mode.id,
    seed: flags.seed === undefined ? randomInt(MAX_NUMBER_SEED + 1) : parseSeed(flags.seed),
    players,
    options: readOptions(mode, flags.option ?? []),
    levels: levels.length > 0 ? levels : undefined,
    position:
      flags.position === undefined
        ? undefined
        : await readFileAs<unknown>(flags.position, MAX_POSITION_BYTES, "position", JSON.parse),
  });
}

function checkSeats({ title, players: { min, max } }: Mode, bots: number): void {
  if (bots >= min && bots <= max) return;
  const seats = min === max ? counted(min, "bot") : `${min} to ${max} bots`;
  throw new InputError(`${title} takes ${seats}, not ${bots}.`);
}
