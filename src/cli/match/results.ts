import { seedAfter } from "../../arena/seeds.ts";
import type { Tally } from "../../arena/tally.ts";
import { counted } from "../../engine/input-error.ts";
import type { ResolvedSetup } from "../../game/setup.ts";
import { inColumns } from "./columns.ts";

const HEADINGS = ["Bot", "Wins", "Ties", "Mean score", "Best", "Survived", "Faults"];

/**
 * A sentence on what was played, and a table of the bots, best first.
 * A void game has a seed, but is not in the tally.
 */
export function describeResults(
  { mode, seed }: ResolvedSetup,
  seeds: number,
  tally: Tally,
): string[] {
  const { games } = tally;
  const turns = counted(Math.round(tally.turns / games), "turn");
  const played =
    seeds === 1
      ? `seed ${seed}, ${turns}`
      : `seeds ${seed} to ${seedAfter(seed, seeds - 1)}, ${turns} on average`;
  const rows = tally
    .ranking()
    .map(({ name, wins, ties, score, bestScore, survived, faults }) =>
      [name, wins, ties, (score / games).toFixed(1), bestScore, survived, faults].map(String),
    );
  return [
    `${counted(games, "game")} of ${mode.title}, ${played}.`,
    "",
    ...inColumns([HEADINGS, ...rows], 1),
  ];
}
