/** Which options a level decides for itself. */
import type { PlayableLevel } from "../levels/level.ts";
import type { Mode } from "../modes/mode.ts";
import type { Options } from "./resolved-setup.ts";

/** The options that have no effect on these levels, whatever their value. */
export function optionsSetByLevels(mode: Mode, levels: readonly PlayableLevel[]): string[] {
  if (levels.length === 0) return [];
  if (!mode.campaign) return ["width", "height", "start"];
  return levels.every(({ plan }) => plan.tickMs !== null) ? ["tickMs"] : [];
}

/** Leaves out what has no effect, so that equal games share a leaderboard. */
export function effectiveOptions(
  mode: Mode,
  options: Options,
  levels: readonly PlayableLevel[],
): Options {
  const overridden = optionsSetByLevels(mode, levels);
  // A level can't ask for portal edges, so only that value of the option counts.
  if (levels.length > 0 && options.edges !== "portal") overridden.push("edges");
  return Object.fromEntries(Object.entries(options).filter(([name]) => !overridden.includes(name)));
}
