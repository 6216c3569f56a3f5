import type { BoardShape } from "../engine/board.ts";
import type { OptionTable, OptionValues } from "../engine/option.ts";
import type { Rule } from "../engine/rule.ts";
import type { Traits } from "../engine/traits.ts";
import type { Edges } from "../engine/types.ts";
import type { PlayableLevel } from "../levels/level.ts";

/** A mode's rules, made up for one game. */
export interface Recipe {
  /** The size and edges of the board, unless a level is the board. */
  shape: BoardShape | null;
  tickMs: number;
  traits: Traits;
  /** Run once, in order, on the bare board. A given position replaces them. */
  opening: Rule[];
  /** Run in order at every step. */
  step: Rule[];
  /** Judge whether the game is over. They run last, after any twists. */
  ending: Rule[];
}

/** What a recipe may depend on, besides the options. */
export interface RecipeContext {
  players: number;
  levels: readonly PlayableLevel[];
  /** The version of the rules to play by. Old replays ask for old ones. */
  rules: number;
  /** For each further seat, the turn on which it joins. */
  latecomers?: readonly number[];
}

/** A few named values for some options, such as Slow, Normal and Fast. */
export interface Preset<Options> {
  label: string;
  /** Choosing one with `maxPlayers` removes the seats beyond that. */
  choices: { label: string; options: Partial<Options>; maxPlayers?: number }[];
  /** Makes it a menu, in which this option alone decides which choice is shown. */
  menuOf?: string;
}

/** What a game's board really has, whether the options or a level put it there. */
export interface BoardFacts {
  players: number;
  /** `mixed` where the levels of a campaign differ. */
  edges: Edges | "mixed";
  hasWalls: boolean;
  hasHazards: boolean;
  hasTunnels: boolean;
  /** Static or random ones. */
  hasPortals: boolean;
}

/** What the screens need to know of a mode, so that they never ask which one it is. */
export interface Presentation<Options> {
  /** The rules in a few sentences, for the start screen. */
  summary(options: Options, board: BoardFacts): string[];
  presets: Preset<Options>[];
  /** The game whose picture stands for the mode: bots play it for so many turns. */
  poster: { seed: number; turns: number; players?: number; options?: Partial<Options> };
  /**
   * `corners` has the high score top left and the score top right. `banner` has them along the
   * bottom, and clears the board for the result. `ranking` lists the snakes and the turns left.
   * `crowd` has room for 32 in its ranking, and on a small screen follows the player's snake.
   */
  scoreLayout: "corners" | "banner" | "ranking" | "crowd";
  /** Points can be lost, so the result lists each snake's gains and losses. */
  showsTallies?: true;
  /** Whether a reverse does nothing, so that such a key need not wait in the queue. */
  ignoresReverse(options: Options): boolean;
  /** Whether any key makes a step at once. */
  stepsOnKey?: true;
}

export interface Mode<Id extends string = string, Options extends OptionTable = OptionTable> {
  id: Id;
  title: string;
  /** One line, for a menu. */
  tagline: string;
  /** Goes up when a change would alter a game, the order of random draws included. */
  rules: number;
  players: { min: number; max: number; default: number };
  /** Whether further seats can join a game that has begun. */
  takesLatecomers?: true;
  options: Options;
  /** A mode that has this plays a list of levels in order. Others take one level as the board. */
  campaign?: () => readonly PlayableLevel[];
  recipe(options: OptionValues<Options>, context: RecipeContext): Recipe;
  presentation: Presentation<OptionValues<Options>>;
}

/** Only there to infer the types of a mode's options. */
export function defineMode<const Id extends string, Options extends OptionTable>(
  mode: Mode<Id, Options>,
): Mode<Id, Options> {
  return mode;
}
