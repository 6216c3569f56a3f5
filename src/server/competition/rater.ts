import { sql } from "kysely";
import { fitSkills, type Placing } from "../../arena/ladder/bradley-terry.ts";
import { fitOptionsFor } from "../../arena/ladder/targets.ts";
import { itemAt } from "../../util/lists.ts";
import type { StoredEvent } from "./events.ts";
import type { Participant } from "./participants.ts";
import type { Database } from "./tables.ts";
import type { Entry } from "./versions.ts";

/** Fits the ladder's skills to the games among present versions. It reads each game once. */
export class Rater {
  private season = "";
  private lastGameId = 0;
  private games: (Entry & { place: number })[][] = [];
  private fittedField = "";

  /** Whether the field is other than the one that the stored skills were fitted for. */
  isOutdated(event: StoredEvent, field: readonly Participant[]): boolean {
    return field.length > 0 && keyOf(event, field) !== this.fittedField;
  }

  /** Call `forget` if the transaction then fails. */
  async refit(
    database: Database,
    event: StoredEvent,
    field: readonly Participant[],
  ): Promise<void> {
    await this.readNewGames(database, event);
    const estimates = fitSkills(
      field.length,
      this.gamesAmong(field),
      fitOptionsFor(event.settings.seats),
    );
    const rows = estimates.map((estimate, at) => ({ ...estimate, id: itemAt(field, at).id }));
    await sql`
      update participants
      set skill = value ->> 'skill', error = value ->> 'error', evidence = value ->> 'evidence'
      from json_each(${JSON.stringify(rows)}) where participants.id = value ->> 'id'
    `.execute(database);
    this.fittedField = keyOf(event, field);
  }

  forget(): void {
    this.season = this.fittedField = "";
  }

  private async readNewGames(database: Database, event: StoredEvent): Promise<void> {
    const season = keyOf(event, []);
    if (season !== this.season) [this.season, this.lastGameId, this.games] = [season, 0, []];
    const seats = await database
      .selectFrom("games")
      .innerJoin("seats", "seats.gameId", "games.id")
      .select(["gameId", "participantId as id", "version", "place"])
      .where("games.id", ">", this.lastGameId)
      .where("eventId", "=", event.id)
      .where("season", "=", event.season)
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

  private *gamesAmong(field: readonly Participant[]): Generator<Placing[]> {
    const present = new Map(field.map(({ id, version }, player) => [id, { version, player }]));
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

function keyOf(event: StoredEvent, field: readonly Entry[]): string {
  return [event.id, event.season, ...field.flatMap(({ id, version }) => [id, version])].join();
}
