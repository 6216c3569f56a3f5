import type { Turn } from "../../../bot-api/index.ts";

/** What the search needs to know of a game's rules. */
export interface SearchRules {
  /** Whether tails stay where they are. Then nobody eats or goes hungry. */
  readonly leavesTrails: boolean;
  readonly deadSnakesBlock: boolean;
  /** Whether the longer of two heads that meet lives on. */
  readonly longerWins: boolean;
  readonly hazardDamage: number;
}

/** More than any snake has health for. */
const DEADLY = 1000;

/** Null for a game that the search does not know. */
export function searchRulesOf({ mode, options }: Turn): SearchRules | null {
  if (mode === "blockade") {
    return { leavesTrails: true, deadSnakesBlock: true, longerWins: false, hazardDamage: DEADLY };
  }
  if (mode !== "battlesnake") return null;
  return {
    leavesTrails: String(options.ruleset).endsWith("constrictor"),
    deadSnakesBlock: false,
    longerWins: true,
    hazardDamage: Number(options.hazardDamagePerTurn),
  };
}
