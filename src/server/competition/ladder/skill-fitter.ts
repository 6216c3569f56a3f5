import { sql } from "kysely";
import { fitSkills, type Placing } from "../../../arena/ladder/bradley-terry.ts";
import { fitOptionsFor } from "../../../arena/ladder/games-needed.ts";
import { itemAt } from "../../../util/lists.ts";
import type { BotVersionRef } from "../db/bot-versions.ts";
import type { StoredCompetition } from "../db/competitions.ts";
import type { ParticipantRow } from "../db/participants.ts";
import type { SqlDatabase } from "../db/tables.ts";

/** Fits the ladder's skills to the games among present versions. It reads each game once. */
export class SkillFitter {
  private season = "";
  private lastGameId = 0;
  private games: (BotVersionRef & { place: number })[][] = [];
  private fittedKey = "";

  /** Whether the stored skills were fitted for other competitors or versions. */
  isOutdated(competition: StoredCompetition, competitors: readonly ParticipantRow[]): boolean {
    return competitors.length > 0 && keyOf(competition, competitors) !== this.fittedKey;
  }

  /** Call `forget` if the transaction then fails. */
  async refit(
    database: SqlDatabase,
    competition: StoredCompetition,
    competitors: readonly ParticipantRow[],
  ): Promise<void> {
    await this.readNewGames(database, competition);
    const estimates = fitSkills(
      competitors.length,
      this.gamesAmong(competitors),
      fitOptionsFor(competition.settings.seats),
    );
    const rows = estimates.map((estimate, at) => ({ ...estimate, id: itemAt(competitors, at).id }));
    await sql`
      update participants
      set skill = value ->> 'skill', error = value ->> 'error', evidence = value ->> 'evidence'
      from json_each(${JSON.stringify(rows)}) where participants.id = value ->> 'id'
    `.execute(database);
    this.fittedKey = keyOf(competition, competitors);
  }

  forget(): void {
    this.season = this.fittedKey = "";
  }

  private async readNewGames(database: SqlDatabase, competition: StoredCompetition): Promise<void> {
    const season = keyOf(competition, []);
    if (season !== this.season) [this.season, this.lastGameId, this.games] = [season, 0, []];
    const seats = await database
      .selectFrom("games")
      .innerJoin("seats", "seats.gameId", "games.id")
      .select(["gameId", "participantId as id", "version", "place"])
      .where("games.id", ">", this.lastGameId)
      .where("eventId", "=", competition.id)
      .where("season", "=", competition.season)
      .where("isFinal", "=", 0)
      .where("isRated", "=", 1)
      .orderBy("games.id")
      .execute();
    for (const { gameId, ...seat } of seats) {
      if (gameId > this.lastGameId) this.games.push([]);
      this.lastGameId = gameId;
      this.games.at(-1)?.push(seat);
    }
  }

  private *gamesAmong(competitors: readonly ParticipantRow[]): Generator<Placing[]> {
    const present = new Map(
      competitors.map(({ id, version }, player) => [id, { version, player }]),
    );
    for (const seats of this.games) {
      const placings = [];
      for (const { id, version, place } of seats) {
        const one = present.get(id);
        if (one?.version === version) placings.push({ player: one.player, place });
      }
      yield placings;
    }
  }
}

function keyOf(competition: StoredCompetition, competitors: readonly BotVersionRef[]): string {
  return [
    competition.id,
    competition.season,
    ...competitors.flatMap(({ id, version }) => [id, version]),
  ].join();
}
