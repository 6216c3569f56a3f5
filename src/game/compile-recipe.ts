import { StateLayout, type StateDeclaration } from "../engine/state-layout.ts";
import type { Mode, Recipe, RecipeContext } from "../modes/mode.ts";
import { bitten, confused, ghostTurns, hitWall } from "../rules/biting.ts";
import { BOOST, boosted } from "../rules/boosts.ts";
import { health } from "../rules/hunger.ts";
import { LEVEL_EXIT, levelProgress } from "../rules/level-progress.ts";
import { EDGE_EXIT } from "../rules/portals.ts";
import { shining } from "../rules/shining.ts";

/**
 * The public types promise these in every mode, whether or not its rules use them. New state does
 * not belong here: it exists in the modes whose rules declare it.
 */
const IN_EVERY_MODE: readonly StateDeclaration[] = [
  ...[health, ghostTurns, confused, boosted, shining, hitWall, bitten],
  ...[levelProgress, BOOST, EDGE_EXIT, LEVEL_EXIT],
];

export interface RecipeInputs extends RecipeContext {
  readonly mode: Mode;
  readonly options: Readonly<Record<string, unknown>>;
}

export interface CompiledRecipe extends Recipe {
  readonly layout: StateLayout;
}

interface CacheEntry {
  inputs: RecipeInputs;
  /** The very object that the options came in. */
  given: object;
  recipe: CompiledRecipe;
}

let cached: CacheEntry | undefined;

/** A mode's recipe with the state that its rules declare. A run of like games compiles it once. */
export function compileRecipe(inputs: RecipeInputs): CompiledRecipe {
  if (cached && canReuse(cached, inputs)) return cached.recipe;
  // Rules keep their options, and those of a turn are the bot's to change.
  const options = Object.freeze({ ...inputs.options });
  const recipe = inputs.mode.recipe(options, inputs);
  const declared = [...recipe.opening, ...recipe.step].flatMap((rule) => rule.declarations ?? []);
  const layout = new StateLayout(recipe.traits, [...IN_EVERY_MODE, ...declared]);
  cached = { inputs: { ...inputs, options }, given: inputs.options, recipe: { ...recipe, layout } };
  return cached.recipe;
}

function canReuse({ inputs: a, given }: CacheEntry, b: RecipeInputs): boolean {
  if (a.mode !== b.mode || a.rules !== b.rules || a.players !== b.players) return false;
  if (a.levels.length !== b.levels.length) return false;
  if (a.levels.some((level, index) => level !== b.levels[index])) return false;
  if (b.options === given && Object.isFrozen(given)) return true;
  return Object.keys(a.mode.options).every((name) => a.options[name] === b.options[name]);
}
