import type { Options } from "../game/resolved-setup.ts";
import { allCounted, allOf, capitalised, counted } from "../util/text.ts";
import type { Target } from "./schema.ts";
import { TWIST_JUDGES } from "./twist-judges.ts";

interface GoalFacts {
  readonly target: Target;
  readonly opponents: readonly string[];
  readonly options: Options;
  readonly games: number;
  readonly need: number;
}

/** "Score 10 and stay alive for 100 turns, in 9 of 10 games." */
export function describeGoal({ target, opponents, options, games, need }: GoalFacts): string {
  const ofSeveral = need === games ? allCounted(games, "games") : `${need} of ${games} games`;
  const share = games === 1 ? "1 game" : ofSeveral;
  if (target.twist) return `${TWIST_JUDGES[target.twist].goal}, in ${share}.`;
  const turns = counted(Number(options.maxTurns), "turn");
  const rivals = allOf([...new Set(opponents)]);
  const aims = [
    target.wins && (rivals ? `beat ${rivals}` : "win"),
    target.score !== undefined &&
      `score ${target.score}${target.survives ? "" : ` within ${turns}`}`,
    target.cells !== undefined && `visit ${counted(target.cells, "cell")}`,
    target.survives && (rivals ? "be alive at the end" : `stay alive for ${turns}`),
  ].filter((aim) => typeof aim === "string");
  return capitalised(`${allOf(aims)}, in ${share}.`);
}
