/** A position from a Battlesnake `/move` body, which the Workshop plays from in place of an opening. */
import { signal } from "@preact/signals";
import { setupOfRequest } from "../../../battlesnake/requests.ts";
import { startGame } from "../../../game/game.ts";
import { type StoredSetup, storeSetup } from "../../../game/resolved-setup.ts";
import { resolveSetup } from "../../../game/setup.ts";
import { InputError, messageOf } from "../../../util/errors.ts";
import { escapeControls } from "../../../util/text.ts";

const MAX_BODY_LENGTH = 4 * 1024 * 1024;

export interface PastedPosition {
  setup: StoredSetup;
  turn: number;
  /** The seat of the body's `you`. */
  seat: number;
  /** Who plays every other snake. */
  opponent: string;
}

export const pasted = signal<PastedPosition | null>(null);

/** @throws An `InputError` that says why the text is no position to play from. */
export function readPasted(text: string, opponent: string): PastedPosition {
  const { setup: given, seat } = setupOfRequest(parseBody(text));
  const setup = resolveSetup(given);
  const game = startGame(setup);
  if (!game.observe(seat).you.alive) {
    throw new InputError('The "you" of this body is out of the game. Paste an earlier turn.');
  }
  return { setup: storeSetup(setup), turn: game.turn, seat, opponent };
}

function parseBody(text: string): unknown {
  if (text.length > MAX_BODY_LENGTH) throw new InputError("A /move body is at most 4 MB.");
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    // The parser's message quotes the text.
    throw new InputError(`This is not JSON: ${escapeControls(messageOf(error))}.`);
  }
}
