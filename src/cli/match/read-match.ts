import { randomInt } from "node:crypto";
import { builtInEntrant } from "../../arena/built-in-seat.ts";
import type { Match } from "../../arena/match.ts";
import { counted, InputError, messageOf } from "../../engine/input-error.ts";
import { MAX_NUMBER_SEED } from "../../engine/random.ts";
import { check, wholeNumber } from "../../engine/schema.ts";
import { parseSeed, resolveSetup } from "../../game/setup.ts";
import { LEVEL_LIMITS } from "../../levels/level-plan.ts";
import { parseLevel } from "../../levels/level.ts";
import { modeNamed } from "../../modes/index.ts";
import type { Mode } from "../../modes/mode.ts";
import { readTextFile } from "../../node/read-file.ts";
import { readNumber, readOptions } from "./mode-options.ts";

const MAX_GAMES = 10_000_000;
const MAX_POSITION_BYTES = 16 * 1024 * 1024;

/** The flags that say what is to be played. */
export interface MatchFlags {
  mode: string;
  seed?: string;
  games?: string;
  option?: string[];
  level?: string[];
  position?: string;
}

/** @throws An `InputError` that names the faulty argument, flag or file. */
export async function readMatch(bots: readonly string[], flags: MatchFlags): Promise<Match> {
  const mode = modeNamed(flags.mode);
  const entrants = bots.map(builtInEntrant);
  checkSeats(mode, entrants.length);
  const games = check(wholeNumber(1, MAX_GAMES), readNumber(flags.games ?? "1"), "--games");
  const levels = [];
  for (const path of flags.level ?? []) {
    levels.push(await readFileAs(path, LEVEL_LIMITS.textLength, "level", parseLevel));
  }
  const setup = resolveSetup({
    mode: mode.id,
    seed: flags.seed === undefined ? randomInt(MAX_NUMBER_SEED + 1) : parseSeed(flags.seed),
    players: entrants.length,
    options: readOptions(mode, flags.option ?? []),
    levels: levels.length > 0 ? levels : undefined,
    position:
      flags.position === undefined
        ? undefined
        : await readFileAs<unknown>(flags.position, MAX_POSITION_BYTES, "position", JSON.parse),
  });
  return { setup, entrants, games };
}

function checkSeats({ title, players: { min, max } }: Mode, bots: number): void {
  if (bots >= min && bots <= max) return;
  const seats = min === max ? counted(min, "bot") : `${min} to ${max} bots`;
  throw new InputError(`${title} takes ${seats}, not ${bots}.`);
}

async function readFileAs<Content>(
  path: string,
  maxBytes: number,
  noun: string,
  parse: (text: string) => Content,
): Promise<Content> {
  const text = await readTextFile(path, maxBytes, noun);
  try {
    return parse(text);
  } catch (error) {
    throw new InputError(`Can't use the ${noun} ${JSON.stringify(path)}. ${messageOf(error)}`);
  }
}
