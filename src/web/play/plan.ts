import { distinctNames } from "../../arena/names.ts";
import { listingOf } from "../../bots/catalogue.ts";
import { InputError } from "../../util/errors.ts";
import { itemAt } from "../../util/lists.ts";
import type { Seed } from "../../engine/random.ts";
import { withBotLimits } from "../../game/bot-limits.ts";
import { effectiveOptions } from "../../game/level-options.ts";
import { resolveSetup } from "../../game/setup.ts";
import type { PlayableLevel } from "../../levels/level.ts";
import type { Mode } from "../../modes/mode.ts";
import { toHex } from "../../replays/fingerprint.ts";
import { fileOf, holderOf, ownBots } from "../storage/own-bots.ts";
import { type Choices, nameOf, PERSON } from "./choices.ts";
import { Match, type MatchPlan } from "./match.ts";
import type { Participant } from "./seats.ts";

/** On a crowded board the random things may fit with one seed and not with another. */
const SEEDS_TO_TRY = 10;

/** 32 hex digits, which also serve as an id. */
export function freshSeed(): string {
  return toHex(crypto.getRandomValues(new Uint8Array(16)));
}

interface Wishes {
  /** A seed of the player's own makes a game unranked. */
  ownSeed?: Seed;
  levels: readonly PlayableLevel[];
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
  const setup = resolveSetup({
    mode: mode.id,
    seed: ownSeed ?? 0,
    players: seats.length,
    options: effectiveOptions(mode, options, levels),
    levels,
  });
  const plan = { setup: hasBots ? withBotLimits(setup) : setup, participants };
  return ownSeed === undefined ? withFreshSeed(plan) : new Match({ ...plan, unranked: true }).plan;
}

/**
 * A new game of the same kind, which is known to start.
 * @throws An `InputError` if it starts with none of the seeds that were tried.
 */
export function withFreshSeed(plan: MatchPlan): MatchPlan {
  for (let tried = 1; ; tried++) {
    try {
      return new Match({ ...plan, setup: { ...plan.setup, seed: freshSeed() } }).plan;
    } catch (error) {
      if (!(error instanceof InputError) || tried === SEEDS_TO_TRY) throw error;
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
