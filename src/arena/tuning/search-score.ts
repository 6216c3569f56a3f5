import { itemAt } from "../../util/lists.ts";
import { EVEN, type PlayedPair } from "../pairs.ts";

/**
 * What the search learns from a pair, from 0 to 1 for the first contestant. Against opponents that
 * nearly always win, nearly every pair is even, and the search would have no slope to climb. So of
 * two losses, the better is the one with the higher score and the later death.
 */
export function searchScoreOf<Bot>(
  { score, games }: PlayedPair<Bot>,
  contestants: readonly Bot[],
): number {
  if (score !== EVEN) return score;
  const outcomeOf = (index: number): { hasWon: boolean; points: number; turns: number } => {
    const { bots, report } = itemAt(games, index);
    const seat = bots.indexOf(itemAt(contestants, index));
    return {
      hasWon: report.result.winners.includes(seat),
      points: itemAt(report.result.players, seat).score,
      turns: report.diedOn[seat] ?? Number.MAX_SAFE_INTEGER,
    };
  };
  const [first, second] = [outcomeOf(0), outcomeOf(1)];
  if (first.hasWon || second.hasWon) return EVEN;
  const lead = Math.sign(first.points - second.points) + Math.sign(first.turns - second.turns);
  return EVEN + Math.sign(lead) / 2;
}
