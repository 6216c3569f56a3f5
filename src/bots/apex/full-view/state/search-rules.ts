import type { Turn } from "../../../../bot-api/index.ts";

/** What the search needs to know of a game's rules. */
export interface SearchRules {
  /** Whether the last snake alive wins, or the best score. */
  readonly goal: "survival" | "points";
  /** Whether tails stay where they are. Then nobody eats or goes hungry. */
  readonly leavesTrails: boolean;
  readonly hasHunger: boolean;
  /** Whether a tail is in the way as it moves off: always, or if its snake eats in that step. */
  readonly tailBlocks: "never" | "on-meal" | "always";
  readonly eatsBeforeCrash: boolean;
  readonly mayReverse: boolean;
  readonly deadSnakesBlock: boolean;
  /** Whether the longer of two heads that meet lives on. */
  readonly longerWins: boolean;
  readonly hazardDamage: number;
  /** Whether a tail leaves a hazard for each segment. The search takes such a tail to stay put. */
  readonly tailsLeaveHazards: boolean;
}

/** More than any snake has health for. */
const DEADLY = 1000;

export function searchRulesOf({ mode, options }: Turn): SearchRules {
  if (mode === "battlesnake") {
    const leavesTrails = String(options.ruleset).endsWith("constrictor");
    return {
      goal: "survival",
      leavesTrails,
      hasHunger: !leavesTrails,
      tailBlocks: leavesTrails ? "always" : "never",
      eatsBeforeCrash: true,
      mayReverse: true,
      deadSnakesBlock: false,
      longerWins: true,
      hazardDamage: Number(options.hazardDamagePerTurn),
      tailsLeaveHazards: options.map === "snail_mode" && Number(options.hazardDamagePerTurn) > 0,
    };
  }
  const isBlockade = mode === "blockade";
  return {
    goal: isBlockade ? "survival" : "points",
    leavesTrails: isBlockade,
    hasHunger: false,
    tailBlocks: isBlockade || options.tailIsSolid === true ? "always" : "on-meal",
    eatsBeforeCrash: false,
    mayReverse: false,
    deadSnakesBlock: isBlockade,
    longerWins: false,
    hazardDamage: DEADLY,
    tailsLeaveHazards: false,
  };
}
