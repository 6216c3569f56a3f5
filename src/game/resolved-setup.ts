/** Setups of a mode that is at hand. A page can use these without every mode and the level reader. */
import { MAX_NUMBER_SEED, type Seed } from "../engine/random.ts";
import { LEVEL_LIMITS } from "../levels/level-limits.ts";
import type { PlayableLevel } from "../levels/level.ts";
import type { Mode } from "../modes/mode.ts";
import { InputError } from "../util/errors.ts";
import { memoize } from "../util/memoize.ts";
import { check, isWholeNumber, predicateSchema, wholeNumber } from "../util/schema.ts";
import { anyOf, counted, quote } from "../util/text.ts";
import type { GivenPosition } from "./given-position.ts";
import type { StartPosition } from "./start-position.ts";
import type { TwistMix } from "./twists/twist-mix.ts";
import type { StoredTwist } from "./twists/twist-program.ts";

export type Options = Readonly<Record<string, unknown>>;

/** A setup that has been checked, with nothing left to a default. */
export interface ResolvedSetup {
  readonly mode: Mode;
  readonly rules: number;
  readonly seed: Seed;
  readonly players: number;
  /** For each further seat, the turn on which it joins. A live game adds to the list. */
  readonly latecomers?: readonly number[];
  readonly options: Options;
  readonly levels: readonly PlayableLevel[];
  readonly position?: StartPosition;
  /** The setup's own, and those that its levels name. */
  readonly twists?: TwistMix;
}

/** A resolved setup as plain data, for files and messages. It is a `Setup` too. */
export interface StoredSetup extends Omit<
  ResolvedSetup,
  "mode" | "levels" | "position" | "twists"
> {
  readonly mode: string;
  readonly levels?: readonly string[];
  readonly position?: GivenPosition;
  readonly twists?: readonly StoredTwist[];
}

export const seedSchema = predicateSchema<Seed>(
  `a whole number from 0 to ${MAX_NUMBER_SEED}, or 32 hex digits`,
  (value) =>
    isWholeNumber(value, 0, MAX_NUMBER_SEED) ||
    (typeof value === "string" && /^[0-9a-f]{32}$/i.test(value)),
);

interface SetupFields {
  seed?: unknown;
  rules?: unknown;
  players?: unknown;
  options?: Options;
  levels?: readonly PlayableLevel[];
  /** From `resolveTwists`, with these levels. */
  twists?: TwistMix;
}

/**
 * A game from the mode's own opening.
 * @throws An `InputError` that names the faulty field and what it accepts.
 */
export function setupOf(mode: Mode, given: SetupFields): ResolvedSetup {
  const seed = check(seedSchema, given.seed, "seed");
  if (given.levels) checkLevelCount(mode, given.levels.length);
  return {
    mode,
    rules: resolveRules(mode, given.rules ?? mode.rules),
    seed: typeof seed === "string" ? seed.toLowerCase() : seed,
    options: given.options ? resolveOptions(mode, given.options) : defaultOptions(mode),
    players: resolvePlayers(mode, given.players),
    levels: given.levels ?? mode.campaign?.() ?? [],
    twists: given.twists,
  };
}

/** @throws An `InputError` if the mode does not take so many. */
export function checkLevelCount(mode: Mode, count: number): void {
  const [min, max] = mode.campaign ? [1, LEVEL_LIMITS.levels] : [0, 1];
  if (count < min || count > max) {
    const accepted = mode.campaign ? `${min} to ${max} levels` : "one level, as the board,";
    throw new InputError(`levels must hold ${accepted} in ${mode.title}, not ${count}.`);
  }
}

/** @param position Takes the place of the setup's own. */
export function storeSetup(
  setup: ResolvedSetup,
  position: GivenPosition | undefined = setup.position,
): StoredSetup {
  const { mode, rules, seed, players, options, levels, latecomers = [] } = setup;
  const twists = setup.twists?.stored ?? [];
  return {
    mode: mode.id,
    rules,
    seed,
    players,
    ...(latecomers.length > 0 && { latecomers: [...latecomers] }),
    options: { ...options },
    ...(levels.length > 0 && { levels: levels.map((level) => level.toJSON()) }),
    ...(position && { position: { ...position } }),
    ...(twists.length > 0 && { twists }),
  };
}

/** With those that join late. */
export function countSeats(setup: Pick<ResolvedSetup, "players" | "latecomers">): number {
  return setup.players + (setup.latecomers?.length ?? 0);
}

/** A game without twists is stored as version 1, which the first release opens too. */
export function formatVersionFor({ twists }: ResolvedSetup): number {
  return twists ? 2 : 1;
}

/** Reads a seed as a person types it: digits, or 32 hex digits. */
export function parseSeed(text: string): Seed {
  const typed = text.trim();
  return check(seedSchema, /^\d{1,10}$/.test(typed) ? Number(typed) : typed, "The seed");
}

/** Every option of a mode, in the mode's order: as given, or else its default. */
export function resolveOptions(mode: Mode, given: Options): Options {
  for (const name of Object.keys(given)) {
    if (Object.hasOwn(mode.options, name)) continue;
    const names = anyOf(Object.keys(mode.options));
    throw new InputError(`${mode.title} has no option ${quote(name)}. It takes ${names}.`);
  }
  const options: Record<string, unknown> = {};
  for (const [name, option] of Object.entries(mode.options)) {
    const value = given[name];
    options[name] =
      value === undefined ? option.default : check(option.schema, value, `options.${name}`);
  }
  return Object.freeze(options);
}

/** They are frozen, so games can share them. */
const defaultOptions = memoize((mode: Mode) => resolveOptions(mode, {}));

function resolveRules(mode: Mode, rules: unknown): number {
  if (rules === mode.rules) return mode.rules;
  if (typeof rules === "number" && rules > mode.rules) {
    throw new InputError(
      `rules is ${rules}, and this Snakeyard knows ${mode.title}'s rules up to version ${mode.rules}. Update Snakeyard to play this game.`,
    );
  }
  return check(wholeNumber(1, mode.rules), rules, "rules");
}

/** @param onBoard The number of players in a given position. */
export function resolvePlayers(mode: Mode, given: unknown, onBoard?: number): number {
  const { min, max } = mode.players;
  const players = given ?? onBoard ?? mode.players.default;
  if (!isWholeNumber(players, min, max)) {
    const accepted = min === max ? `${min}` : `a whole number from ${min} to ${max}`;
    const field = given === undefined ? "The number of players in position.snakes" : "players";
    throw new InputError(`${field} must be ${accepted} in ${mode.title}, not ${quote(players)}.`);
  }
  if (onBoard !== undefined && onBoard !== players) {
    throw new InputError(
      `players is ${players}, but position.snakes has ${counted(onBoard, "player")}.`,
    );
  }
  return players;
}
