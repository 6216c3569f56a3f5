import { bytesToHex } from "@noble/hashes/utils.js";
import { distinctNames } from "../../arena/names.ts";
import { listingOf } from "../../bots/catalogue.ts";
import { InputError } from "../../engine/input-error.ts";
import { itemAt } from "../../engine/lists.ts";
import type { Seed } from "../../engine/random.ts";
import { withBotLimits } from "../../game/bot-limits.ts";
import { resolveOpening } from "../../game/setup.ts";
import type { PlayableLevel } from "../../levels/level.ts";
import type { Mode } from "../../modes/mode.ts";
import { fileOf, holderOf, ownBots } from "../storage/own-bots.ts";
import { type Choices, nameOf, PERSON } from "./choices.ts";
import { Match, type MatchPlan } from "./match.ts";
import type { Participant } from "./seats.ts";

/** On a crowded board the random things may fit with one seed and not with another. */
const SEEDS_TO_TRY = 10;

export function freshSeed(): Seed {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
}

interface Wishes {
  /** A seed of the player's own makes a game unranked. */
  ownSeed?: Seed;
  levels?: readonly PlayableLevel[];
}

/**
 * A game that is known to start.
 * @throws An `InputError` if the choices can't be played.
 */
export function planMatch(
  mode: Mode,
  { seats, options }: Choices,
  { ownSeed, levels }: Wishes,
): MatchPlan {
  const participants = participantsOf(seats);
  const hasBots = participants.some(({ bot }) => bot !== undefined);
  for (let tried = 1; ; tried++) {
    const seed = ownSeed ?? freshSeed();
    const setup = resolveOpening({ mode: mode.id, seed, players: seats.length, options, levels });
    const unranked = ownSeed !== undefined;
    try {
      return new Match({ setup: hasBots ? withBotLimits(setup) : setup, participants, unranked })
        .plan;
    } catch (error) {
      if (!(error instanceof InputError) || unranked || tried === SEEDS_TO_TRY) throw error;
    }
  }
}

/**
 * People get their names, and namesakes are numbered. `lookUp` knows further kinds of holder.
 * @throws An `InputError` if a seat's bot has been deleted.
 */
export function participantsOf(
  seats: readonly string[],
  lookUp?: (holder: string) => Participant | undefined,
): Participant[] {
  let people = 0;
  const participants = seats.map((holder, seat): Participant => {
    if (holder === PERSON) return { name: nameOf(people++) };
    const builtIn = listingOf(holder);
    if (builtIn) return { name: builtIn.title, bot: holder };
    const own = ownBots.value.find((bot) => holderOf(bot) === holder);
    const found = own ? { name: own.name, bot: fileOf(own), source: own.source } : lookUp?.(holder);
    if (found) return found;
    throw new InputError(`The bot in seat ${seat + 1} is gone. Choose another.`);
  });
  const names = distinctNames(participants.map(({ name }) => name));
  return participants.map((participant, seat) => ({ ...participant, name: itemAt(names, seat) }));
}
