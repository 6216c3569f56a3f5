import { COMPETITION_LIMITS } from "../../../protocol/competition/limits.ts";
import type { StoredCompetition } from "../db/competitions.ts";
import type { LadderEntry } from "./standings.ts";

type Season = Pick<StoredCompetition, "id" | "season">;
type Player = Pick<LadderEntry, "id" | "version">;

/**
 * A game that a twist fails in is not rated, so its bots would ask for another without end. They
 * rest after a few in a row. That is counted for each version, so that one bot which always trips a
 * twist stops nobody else.
 */
export class FailureStreaks {
  private readonly streaks = new Map<string, number>();

  record(season: Season, players: readonly Player[], hasFailed: boolean): void {
    for (const key of players.map((player) => keyOf(season, player))) {
      if (hasFailed) this.streaks.set(key, (this.streaks.get(key) ?? 0) + 1);
      else this.streaks.delete(key);
    }
  }

  /** Those that rest need no game, but are still drawn as opponents. */
  applyTo(season: Season, contenders: readonly LadderEntry[]): LadderEntry[] {
    return contenders.map((one) => {
      const streak = this.streaks.get(keyOf(season, one)) ?? 0;
      return streak < COMPETITION_LIMITS.twistFailuresInARow ? one : { ...one, target: 0 };
    });
  }
}

function keyOf({ id, season }: Season, player: Player): string {
  return [id, season, player.id, player.version].join();
}
