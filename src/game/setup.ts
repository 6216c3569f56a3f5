import * as v from "valibot";
import { InputError, messageOf } from "../util/errors.ts";
import { anyOf, counted, quote } from "../util/text.ts";
import { MAX_NUMBER_SEED, type Seed } from "../engine/random.ts";
import {
  check,
  isRecord,
  isWholeNumber,
  onlyFields,
  predicateSchema,
  wholeNumber,
} from "../util/schema.ts";
import type { Level } from "../engine/types.ts";
import { LEVEL_LIMITS } from "../levels/level-plan.ts";
import { PlayableLevel } from "../levels/level.ts";
import { modeNamed, type ModeOptions } from "../modes/index.ts";
import type { Mode } from "../modes/mode.ts";
import { memoize } from "../util/memoize.ts";
import { compileRecipe } from "./compile-recipe.ts";
import { countPlayers, type GivenPosition, givenPositionEntries } from "./given-position.ts";

/** All that it takes to start a game. The same setup and the same moves give the same game. */
export interface Setup<ModeName extends string = string> {
  mode: ModeName;
  /** A whole number from 0 to 2^32 - 1, or 32 hex digits. Neighbouring seeds are unrelated. */
  seed: number | string;
  /** The number of seats. */
  players?: number;
  options?: ModeName extends keyof ModeOptions
    ? Partial<ModeOptions[ModeName]>
    : Record<string, unknown>;
  /** In a campaign, the list to play. In other modes, one level as the board. Texts will do. */
  levels?: readonly (Level | string)[];
  /** Replaces the mode's opening. It is the whole board: a list that is left out is empty. */
  position?: GivenPosition;
  /** The version of the mode's rules. The newest by default. */
  rules?: number;
}

export type Options = Readonly<Record<string, unknown>>;

/** A setup that has been checked, with nothing left to a default. */
export interface ResolvedSetup {
  readonly mode: Mode;
  readonly rules: number;
  readonly seed: Seed;
  readonly players: number;
  readonly options: Options;
  readonly levels: readonly PlayableLevel[];
  readonly position?: GivenPosition;
}

/** A resolved setup as plain data, for files and messages. It is a `Setup` too. */
export interface StoredSetup extends Omit<ResolvedSetup, "mode" | "levels"> {
  readonly mode: string;
  readonly levels?: readonly string[];
}

export const seedSchema = predicateSchema<Seed>(
  `a whole number from 0 to ${MAX_NUMBER_SEED}, or 32 hex digits`,
  (value) =>
    isWholeNumber(value, 0, MAX_NUMBER_SEED) ||
    (typeof value === "string" && /^[0-9a-f]{32}$/i.test(value)),
);

const anything = v.optional(v.unknown());

const setupFields = onlyFields({
  mode: anything,
  seed: anything,
  players: anything,
  options: v.optional(predicateSchema<Options>("an object", isRecord)),
  levels: v.optional(predicateSchema<unknown[]>("a list of levels", Array.isArray)),
  position: anything,
  rules: anything,
});

/** @throws An `InputError` that names the faulty field and what it accepts. */
export function resolveSetup(setup: unknown): ResolvedSetup {
  const given = check(setupFields, setup, "setup");
  const mode = modeNamed(given.mode);
  const seed = check(seedSchema, given.seed, "seed");
  const rules = resolveRules(mode, given.rules ?? mode.rules);
  const options = given.options ? resolveOptions(mode, given.options) : defaultOptions(mode);
  const levels = resolveLevels(mode, given.levels);
  const position = resolvePosition(given.position, mode, { rules, options, levels });
  return {
    mode,
    rules,
    seed: typeof seed === "string" ? seed.toLowerCase() : seed,
    players: resolvePlayers(mode, given.players, position),
    options,
    levels,
    ...(position && { position }),
  };
}

export function storeSetup(setup: ResolvedSetup): StoredSetup {
  const { mode, rules, seed, players, options, levels, position } = setup;
  return {
    mode: mode.id,
    rules,
    seed,
    players,
    options: { ...options },
    ...(levels.length > 0 && { levels: levels.map((level) => level.toJSON()) }),
    ...(position && { position }),
  };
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
  if (typeof rules === "number" && rules > mode.rules) {
    throw new InputError(
      `rules is ${rules}, and this Snakeyard knows ${mode.title}'s rules up to version ${mode.rules}. Update Snakeyard to play this game.`,
    );
  }
  return check(wholeNumber(1, mode.rules), rules, "rules");
}

function resolvePosition(
  given: unknown,
  mode: Mode,
  setup: Pick<ResolvedSetup, "rules" | "options" | "levels">,
): GivenPosition | undefined {
  if (given === undefined) return undefined;
  // The position will say how many players there are, which has no bearing on the declared state.
  const { layout } = compileRecipe({ ...setup, mode, players: mode.players.default });
  return check(onlyFields(givenPositionEntries(layout)), given, "position");
}

function resolvePlayers(mode: Mode, given: unknown, position: GivenPosition | undefined): number {
  const { min, max } = mode.players;
  const accepted = min === max ? `${min}` : `a whole number from ${min} to ${max}`;
  const onBoard = position && countPlayers(position);
  const players = given ?? onBoard ?? mode.players.default;
  if (!isWholeNumber(players, min, max)) {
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

function resolveLevels(mode: Mode, given: unknown[] | undefined): readonly PlayableLevel[] {
  if (!given) return mode.campaign?.() ?? [];
  const [min, max] = mode.campaign ? [1, LEVEL_LIMITS.levels] : [0, 1];
  if (given.length < min || given.length > max) {
    const accepted = mode.campaign ? `${min} to ${max} levels` : "one level, as the board,";
    throw new InputError(`levels must hold ${accepted} in ${mode.title}, not ${given.length}.`);
  }
  return given.map((level, index) => {
    if (level instanceof PlayableLevel) return level;
    if (typeof level !== "string") {
      throw new InputError(`levels[${index}] must come from parseLevel, or be a level's text.`);
    }
    try {
      return new PlayableLevel(level);
    } catch (error) {
      throw new InputError(`levels[${index}] can't be played. ${messageOf(error)}`);
    }
  });
}
