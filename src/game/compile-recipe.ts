import { StateLayout } from "../engine/state-layout.ts";
import type { Mode, Recipe, RecipeContext } from "../modes/mode.ts";
import { IN_EVERY_MODE } from "./describe.ts";
import type { TwistMix } from "./twists/twist-mix.ts";

export interface RecipeInputs extends RecipeContext {
  readonly mode: Mode;
  readonly options: Readonly<Record<string, unknown>>;
  readonly twists?: TwistMix;
}

/** Its step includes the ending. */
export interface CompiledRecipe extends Omit<Recipe, "ending"> {
  readonly layout: StateLayout;
}

interface CacheEntry {
  inputs: RecipeInputs;
  /** The very object that the options came in. */
  given: object;
  recipe: CompiledRecipe;
}

/** It holds two, since a given position is read with one recipe and played with another. */
let cache: readonly CacheEntry[] = [];

/** A mode's recipe with the state that its rules declare. A run of like games compiles it once. */
export function compileRecipe(inputs: RecipeInputs): CompiledRecipe {
  for (const entry of cache) if (canReuse(entry, inputs)) return entry.recipe;
  // Rules keep their options, and those of a turn are the bot's to change.
  const options = Object.freeze({ ...inputs.options });
  const ofMode = inputs.mode.recipe(options, inputs);
  const recipe = inputs.twists?.addTo(ofMode) ?? ofMode;
  const step = [...recipe.step, ...recipe.ending];
  const declared = [...recipe.opening, ...step].flatMap((rule) => rule.declarations ?? []);
  const layout = new StateLayout(recipe.traits, IN_EVERY_MODE, declared);
  const entry = {
    inputs: { ...inputs, options },
    given: inputs.options,
    recipe: { ...recipe, step, layout },
  };
  cache = [entry, ...cache.slice(0, 1)];
  return entry.recipe;
}

function canReuse({ inputs: a, given }: CacheEntry, b: RecipeInputs): boolean {
  if (a.mode !== b.mode || a.rules !== b.rules || a.players !== b.players) return false;
  if (a.latecomers !== b.latecomers) return false;
  if (a.twists !== b.twists || a.levels.length !== b.levels.length) return false;
  if (a.levels.some((level, index) => level !== b.levels[index])) return false;
  if (b.options === given && Object.isFrozen(given)) return true;
  return Object.keys(a.mode.options).every((name) => a.options[name] === b.options[name]);
}
