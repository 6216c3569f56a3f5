import { Board, emptyBoard, type BoardShape } from "../engine/board.ts";
import { InputError } from "../util/errors.ts";
import { counted } from "../util/text.ts";
import { Random } from "../engine/random.ts";
import { GameState } from "../engine/state.ts";
import type { PlayableLevel } from "../levels/level.ts";
import type { Recipe } from "../modes/mode.ts";
import { loadPosition } from "./load-position.ts";
import type { ResolvedSetup } from "./setup.ts";

/** The state at turn 0: the given position, or else what the mode's opening makes. */
export function openState(setup: ResolvedSetup, recipe: Recipe): GameState {
  const { position, levels } = setup;
  const isCampaign = setup.mode.campaign !== undefined;
  const index = isCampaign ? (position?.level?.index ?? 0) : 0;
  const level = levels[index];
  const ground = groundOf(recipe, level);
  if (!ground) {
    throw new InputError(
      `position.level.index is ${index}, but the campaign has ${counted(levels.length, "level")}, counted from 0.`,
    );
  }

  // A level that is only the board has no say in the speed or the goal.
  const ownPlan = isCampaign ? level?.plan : undefined;
  const { traits } = recipe;
  const tickMs = ownPlan?.tickMs ?? recipe.tickMs;
  const random = Random.fromSeed(setup.seed);
  const state = position
    ? loadPosition(position, ground, { traits, tickMs }, random)
    : new GameState(traits, random, bareBoard(ground, level, traits.hazardsKill), tickMs);
  if (ownPlan) {
    const { eaten = 0, goal = ownPlan.goal } = position?.level ?? {};
    state.level = { index, eaten, goal };
  }
  if (!position) for (const rule of recipe.opening) rule(state);
  return state;
}

/** A level brings its own size and edges, but it can't say "portal", so such edges stay. */
function groundOf(recipe: Recipe, level: PlayableLevel | undefined): BoardShape | null {
  if (!level) return recipe.shape;
  const edges = recipe.shape?.edges === "portal" ? "portal" : level.plan.edges;
  return { width: level.width, height: level.height, edges };
}

function bareBoard(
  ground: BoardShape,
  level: PlayableLevel | undefined,
  hazardsKill: boolean,
): Board {
  if (!level) return emptyBoard(ground, hazardsKill);
  const asDrawn = hazardsKill && ground.edges === level.plan.edges;
  return asDrawn ? level.board : new Board({ ...level.plan, ...ground }, hazardsKill);
}
