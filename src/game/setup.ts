import * as v from "valibot";
import type { Level } from "../engine/types.ts";
import { PlayableLevel } from "../levels/level.ts";
import { modeNamed, type ModeOptions } from "../modes/index.ts";
import type { Mode } from "../modes/mode.ts";
import type { Twist } from "../twist-api/types.ts";
import { InputError, messageOf } from "../util/errors.ts";
import { check, isRecord, onlyFields, predicateSchema } from "../util/schema.ts";
import { compileRecipe } from "./compile-recipe.ts";
import { countPlayers, type GivenPosition, givenPositionEntries } from "./given-position.ts";
import { resolveLatecomers } from "./latecomers.ts";
import {
  checkLevelCount,
  type Options,
  type ResolvedSetup,
  resolvePlayers,
  setupOf,
} from "./resolved-setup.ts";
import { type StartPosition, startPosition } from "./start-position.ts";
import { resolveTwists } from "./twists/resolve-twists.ts";

/** All that it takes to start a game. The same setup and the same moves give the same game. */
export interface Setup<ModeName extends string = string> {
  mode: ModeName;
  /** A whole number from 0 to 2^32 - 1, or 32 hex digits. Neighbouring seeds are unrelated. */
  seed: number | string;
  /** The number of seats. */
  players?: number;
  /** In Party: for each further seat, the turn on which it joins, the earliest first. */
  latecomers?: readonly number[];
  options?: ModeName extends keyof ModeOptions
    ? Partial<ModeOptions[ModeName]>
    : Record<string, unknown>;
  /** In a campaign, the list to play. In other modes, one level as the board. Texts will do. */
  levels?: readonly (Level | string)[];
  /** Replaces the mode's opening. It is the whole board: a list that is left out is empty. */
  position?: GivenPosition;
  /** The version of the mode's rules. The newest by default. */
  rules?: number;
  /**
   * Small rules to add to the mode, which run in this order: the ids of built-in twists, or modules
   * that you have imported. A module runs as your own code does, and in no sandbox.
   */
  twists?: readonly (string | Twist)[];
}

const anything = v.optional(v.unknown());

const setupFields = onlyFields({
  mode: anything,
  seed: anything,
  players: anything,
  latecomers: anything,
  options: v.optional(predicateSchema<Options>("an object", isRecord)),
  levels: v.optional(predicateSchema<unknown[]>("a list of levels", Array.isArray)),
  position: anything,
  rules: anything,
  twists: anything,
});

/** @throws An `InputError` that names the faulty field and what it accepts. */
export function resolveSetup(setup: unknown): ResolvedSetup {
  const given = check(setupFields, setup, "setup");
  const mode = modeNamed(given.mode);
  const { seed, rules, options } = given;
  const hasPosition = given.position !== undefined;
  const base = setupOf(mode, { seed, rules, options, players: hasPosition ? null : given.players });
  const levels = given.levels ? resolveLevels(mode, given.levels) : base.levels;
  const twists = resolveTwists(given.twists, levels);
  const isPlain = !given.levels && !twists && !hasPosition && given.latecomers === undefined;
  if (isPlain) return base;
  const position = resolvePosition(given.position, { ...base, levels, twists });
  const players = resolvePlayers(mode, given.players, position && countPlayers(position));
  const resolved = {
    ...base,
    players,
    levels,
    ...(position && { position }),
    ...(twists && { twists }),
  };
  if (given.latecomers === undefined) return resolved;
  return { ...resolved, latecomers: resolveLatecomers(given.latecomers, resolved) };
}

function resolvePosition(given: unknown, setup: ResolvedSetup): StartPosition | undefined {
  if (given === undefined) return undefined;
  // The position will say how many players there are, which has no bearing on the declared state.
  const { layout } = compileRecipe(setup);
  return startPosition(check(onlyFields(givenPositionEntries(layout)), given, "position"));
}

function resolveLevels(mode: Mode, given: unknown[]): readonly PlayableLevel[] {
  checkLevelCount(mode, given.length);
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
