import { distinctNames } from "../../../../arena/distinct-names.ts";
import { catalogueEntryOf } from "../../../../bots/catalogue.ts";
import type { Seed } from "../../../../engine/random.ts";
import { withBotLimits } from "../../../../game/bot-limits.ts";
import { effectiveOptions } from "../../../../game/level-options.ts";
import { setupOf } from "../../../../game/resolved-setup.ts";
import { withSeedThatStarts } from "../../../../game/seed-that-starts.ts";
import type { TwistMix } from "../../../../game/twists/twist-mix.ts";
import type { PlayableLevel } from "../../../../levels/level.ts";
import type { Mode } from "../../../../modes/mode.ts";
import { InputError } from "../../../../util/errors.ts";
import { itemAt } from "../../../../util/lists.ts";
import type { PlayerSpec } from "../../../lib/bots/player-spec.ts";
import { choiceOfOwn, ownBots, portableOwn } from "../../../lib/db/own-bots.ts";
import { randomId } from "../../../lib/util/random-id.ts";
import { type Choices, nameOf, PERSON } from "./choices.ts";
import { Match, type MatchPlan } from "./match.ts";

interface PlanOptions {
  /** A seed of the player's own makes a game unranked. */
  ownSeed?: Seed;
  levels: readonly PlayableLevel[];
  twists?: TwistMix;
}

/**
 * A game that is known to start.
 * @throws An `InputError` if the choices can't be played.
 */
export function planMatch(
  mode: Mode,
  { seats, options }: Choices,
  { ownSeed, levels, twists }: PlanOptions,
): MatchPlan {
  const players = playersOf(seats);
  const hasBots = players.some(({ bot }) => bot !== undefined);
  const setup = setupOf(mode, {
    seed: ownSeed ?? 0,
    players: seats.length,
    options: effectiveOptions(mode, options, levels),
    levels,
    twists,
  });
  const plan = { setup: hasBots ? withBotLimits(setup) : setup, players };
  return ownSeed === undefined ? withFreshSeed(plan) : new Match({ ...plan, unranked: true }).plan;
}

/**
 * A new game of the same kind, which is known to start.
 * @throws An `InputError` if it starts with none of the seeds that were tried.
 */
export function withFreshSeed(plan: MatchPlan): MatchPlan {
  return { ...plan, setup: withSeedThatStarts(plan.setup, randomId) };
}

/**
 * People get their names, and duplicate names are numbered. `lookUp` resolves further kinds of seat
 * choice.
 * @throws An `InputError` if a seat's bot has been deleted.
 */
export function playersOf(
  seats: readonly string[],
  lookUp?: (seatChoice: string) => PlayerSpec | undefined,
): PlayerSpec[] {
  let people = 0;
  const players = seats.map((seatChoice, seat): PlayerSpec => {
    if (seatChoice === PERSON) return { name: nameOf(people++) };
    const builtIn = catalogueEntryOf(seatChoice);
    if (builtIn) return { name: builtIn.title, bot: { kind: "built-in", name: seatChoice } };
    const own = ownBots.value.find((bot) => choiceOfOwn(bot) === seatChoice);
    const found = own ? { name: own.name, bot: portableOwn(own) } : lookUp?.(seatChoice);
    if (found) return found;
    throw new InputError(`The bot in seat ${seat + 1} is gone. Choose another.`);
  });
  const names = distinctNames(players.map(({ name }) => name));
  return players.map((player, seat) => ({ ...player, name: itemAt(names, seat) }));
}
