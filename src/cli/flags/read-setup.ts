import { randomInt } from "node:crypto";
import { isRequest, setupOfRequest, whyNoRequest } from "../../battlesnake/requests.ts";
import { MAX_NUMBER_SEED } from "../../engine/random.ts";
import { startGame } from "../../game/game.ts";
import { parseSeed, type ResolvedSetup } from "../../game/resolved-setup.ts";
import { resolveSetup } from "../../game/setup.ts";
import { withTwistRecords } from "../../game/twists/twisted-setup.ts";
import { modeNamed } from "../../modes/index.ts";
import type { Mode } from "../../modes/mode.ts";
import { readFileAs } from "../../platform/read-file.ts";
import { readTwists } from "../../runners/read-twists.ts";
import { InputError } from "../../util/errors.ts";
import { parseJson } from "../../util/parse-json.ts";
import { counted } from "../../util/text.ts";
import { printable, printNote } from "../terminal/output.ts";
import { readOptions } from "./mode-options.ts";
import { readLevelFiles } from "./read-level-files.ts";

const MAX_POSITION_BYTES = 16 * 1024 * 1024;

/** The flags that say what is to be played. */
export interface SetupFlags {
  mode: string;
  seed?: string;
  option?: string[];
  twist?: string[];
  level?: string[];
  position?: string;
  /** Whether the game must be one that the Battlesnake protocol can express. */
  hasUrlBot?: true;
}

/** What a position file says of the game. */
interface Start {
  mode?: string;
  options?: object;
  position?: unknown;
}

/**
 * @param isModeChosen Whether the user gave `--mode`. If not, a position file may say it.
 * @throws An `InputError` that names the faulty argument, flag or file.
 */
export async function readSetup(
  flags: SetupFlags,
  players: number,
  isModeChosen = true,
): Promise<ResolvedSetup> {
  const start =
    flags.position === undefined
      ? {}
      : await readFileAs(flags.position, MAX_POSITION_BYTES, "position", (text) =>
          readStart(text, players),
        );
  if (isModeChosen && start.mode !== undefined && start.mode !== flags.mode) {
    throw new InputError(`A /move body is a position in the mode ${start.mode}. Leave out --mode.`);
  }
  const mode = modeNamed(start.mode ?? flags.mode);
  checkSeats(mode, players);
  const levels = await readLevelFiles(flags.level ?? [], mode);
  const setup = resolveSetup({
    mode: mode.id,
    seed: flags.seed === undefined ? randomInt(MAX_NUMBER_SEED + 1) : parseSeed(flags.seed),
    players,
    options: { ...start.options, ...readOptions(mode, flags.option ?? []) },
    levels: levels.length > 0 ? levels : undefined,
    position: start.position,
    twists: flags.twist && (await readTwists(flags.twist)),
  });
  const refusal = flags.hasUrlBot
    ? whyNoRequest(startGame(withTwistRecords(setup)).observe(0))
    : null;
  if (refusal !== null) throw new InputError(`A URL bot can't play this game. ${refusal}`);
  return setup;
}

/** Reads one of our positions, or a Battlesnake request body. */
function readStart(text: string, bots: number): Start {
  const data = parseJson(text, "a position");
  if (!isRequest(data)) return { position: data };
  const { setup, seat, names } = setupOfRequest(data);
  const lineup = printable(
    names.map((name, index) => (index === seat ? `${name} (you)` : name)).join(", "),
  );
  if (names.length !== bots) {
    throw new InputError(`It needs ${counted(names.length, "bot")}, not ${bots}: for ${lineup}.`);
  }
  printNote(`The bots play, in order: ${lineup}.`);
  return setup;
}

function checkSeats({ title, players: { min, max } }: Mode, bots: number): void {
  if (bots >= min && bots <= max) return;
  const seats = min === max ? counted(min, "bot") : `${min} to ${max} bots`;
  throw new InputError(`${title} takes ${seats}, not ${bots}.`);
}
