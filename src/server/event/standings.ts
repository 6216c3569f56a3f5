import { randomInt } from "node:crypto";
import { sureSkill } from "../../arena/tournament/ratings.ts";
import type { Standing } from "../../protocol/event/room.ts";
import { latestGames } from "./games.ts";
import type { Participant } from "./participants.ts";
import type { Database } from "./tables.ts";

const LEADERS = 4;
/** The featured game is one of the best so many, so that the screen does not repeat itself. */
const FEATURED_CHOICES = 6;

export function isPlaying({ version, isAbsent }: Participant): boolean {
  return version > 0 && isAbsent === 0;
}

/** Best first. Of equals, whoever joined first. */
export function standingsOf(participants: readonly Participant[]): Standing[] {
  return participants
    .filter(isPlaying)
    .toSorted((a, b) => sureSkill(b) - sureSkill(a))
    .map((participant) => {
      const { id, name, games, version, kind } = participant;
      const rating = Number(sureSkill(participant).toFixed(2));
      return {
        id,
        name,
        rating,
        games,
        version,
        ...(kind === "benchmark" && { isBenchmark: true }),
      };
    });
}

/** The id of a recent game whose two best players stand as high as can be. */
export async function featuredGame(
  database: Database,
  standings: readonly Standing[],
): Promise<number | undefined> {
  const ranks = new Map(standings.map(({ id }, rank) => [id, rank]));
  const heights = new Map<number, number>();
  for (const leader of standings.slice(0, LEADERS)) {
    for (const { id, players, version } of await latestGames(database, leader.id)) {
      const [first = 0, second = 0] = players
        .map((one) => ranks.get(one.id) ?? ranks.size)
        .sort((a, b) => a - b);
      if (version === leader.version) heights.set(id, first + second);
    }
  }
  const best = [...heights].sort(([, a], [, b]) => a - b).slice(0, FEATURED_CHOICES);
  return best.length > 0 ? best[randomInt(best.length)]?.[0] : undefined;
}
