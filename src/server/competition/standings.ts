import { randomInt } from "node:crypto";
import type { Contender } from "../../arena/ladder/matchmaker.ts";
import { LADDER_GAMES, targetsBeforeFinal } from "../../arena/ladder/targets.ts";
import type { Standing } from "../../protocol/competition/room.ts";
import { latestGames } from "./games.ts";
import type { Participant } from "./participants.ts";
import type { Database } from "./tables.ts";

const POINTS = { mean: 1000, perSkill: 100 };
/** OpenSkill's scale, which tournaments use. */
const RATING = { mean: 25, perSkill: 6 };
const LEADERS = 4;
/** The featured game is one of the best so many, so that the screen does not repeat itself. */
const FEATURED_CHOICES = 6;

export type LadderEntry = Pick<Participant, "id" | "version" | "kind"> & Contender;

export function isPlaying({ version, isAbsent }: Participant): boolean {
  return version > 0 && isAbsent === 0;
}

/** Best first. Of equals, whoever joined first. */
export function standingsOf(participants: readonly Participant[]): Standing[] {
  const field = participants.filter(isPlaying).sort((a, b) => b.skill - a.skill);
  const mean = field.reduce((sum, { skill }) => sum + skill, 0) / field.length;
  return field.map(({ id, name, skill, evidence, games, version, kind }) => ({
    id,
    name,
    points: Math.max(0, Math.round(POINTS.mean + POINTS.perSkill * (skill - mean))),
    rating: Number((RATING.mean + RATING.perSkill * skill).toFixed(2)),
    games,
    version,
    ...(evidence < LADDER_GAMES.provisional && { isProvisional: true }),
    ...(kind === "benchmark" && { isBenchmark: true }),
  }));
}

/** Each with the games that it needs: before a final of so many, or else to come to rest. */
export function contendersOf(field: readonly Participant[], finalists?: number): LadderEntry[] {
  const entrants = field.map(({ skill, error, evidence, kind }) => ({
    skill,
    error,
    evidence,
    canQualify: kind !== "benchmark",
  }));
  const targets = finalists === undefined ? [] : targetsBeforeFinal(entrants, finalists);
  return field.map(({ id, version, kind, evidence }, at) => ({
    id,
    version,
    kind,
    evidence,
    target: targets[at] ?? LADDER_GAMES.rest,
  }));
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
