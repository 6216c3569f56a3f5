import { Board, type BoardShape, emptyBoard } from "../engine/board.ts";
import { Random } from "../engine/random.ts";
import { GameState } from "../engine/state.ts";
import type { PlayableLevel } from "../levels/level.ts";
import { levelProgress } from "../rules/common-fields.ts";
import { InputError } from "../util/errors.ts";
import { counted } from "../util/text.ts";
import type { CompiledRecipe } from "./compile-recipe.ts";
import type { ResolvedSetup } from "./resolved-setup.ts";

/** The state at turn 0: the given position, or else what the mode's opening makes. */
export function initialState(setup: ResolvedSetup, recipe: CompiledRecipe): GameState {
  const { position, levels } = setup;
  const isCampaign = setup.mode.campaign !== undefined;
  const index = isCampaign ? (position?.level?.index ?? 0) : 0;
  const level = levels[index];
  const shape = level ? shapeOf(level, recipe) : recipe.shape;
  if (!shape) {
    throw new InputError(
      `position.level.index is ${index}, but the campaign has ${counted(levels.length, "level")}, counted from 0.`,
    );
  }

  // A level that is only the board has no say in the speed or the goal.
  const ownPlan = isCampaign ? level?.plan : undefined;
  const { layout, traits } = recipe;
  const board = position
    ? position.loadBoard(shape, traits)
    : bareBoard(shape, level, traits.hazardsKill);
  const tickMs = ownPlan?.tickMs ?? recipe.tickMs;
  const state = new GameState(layout, Random.fromSeed(setup.seed), board, tickMs);
  if (ownPlan) state.set(levelProgress, { index, eaten: 0, goal: ownPlan.goal });
  if (position) position.loadInto(state);
  else for (const rule of recipe.opening) rule(state);
  return state;
}

/** A level brings its own size and edges, but it can't say "portal", so such edges stay. */
function shapeOf({ width, height, plan }: PlayableLevel, recipe: CompiledRecipe): BoardShape {
  return { width, height, edges: recipe.shape?.edges === "portal" ? "portal" : plan.edges };
}

function bareBoard(
  shape: BoardShape,
  level: PlayableLevel | undefined,
  hazardsKill: boolean,
): Board {
  if (!level) return emptyBoard(shape, hazardsKill);
  const asDrawn = hazardsKill && shape.edges === level.plan.edges;
  return asDrawn ? level.board : new Board({ ...level.plan, ...shape }, hazardsKill);
}
