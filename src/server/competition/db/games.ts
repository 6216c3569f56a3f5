/** A competition's results, and the replays that are kept of them. */
import { COMPETITION_LIMITS } from "../../../protocol/competition/limits.ts";
import type { GameSummary } from "../../../protocol/competition/participant.ts";
import type { ShownGame } from "../../../protocol/competition/public.ts";
import type { Replay } from "../../../replays/replay.ts";
import { itemAt } from "../../../util/lists.ts";
import type { CompetitionGame } from "../play-game.ts";
import type { StoredCompetition } from "./competitions.ts";
import { findParticipant, updateParticipant } from "./participants.ts";
import type { SqlDatabase } from "./tables.ts";

/** @returns The game's id. */
export async function addGame(
  database: SqlDatabase,
  game: CompetitionGame,
  isFinal: boolean,
): Promise<number> {
  const { competition, date, seed, placings, seats, replay } = game;
  const { mode, budget } = competition.settings;
  const row = { eventId: competition.id, season: competition.season, date, mode, seed, budget };
  const { insertId } = await database
    .insertInto("games")
    .values({ ...row, turns: placings.turns, isFinal: Number(isFinal), isRated: 0 })
    .executeTakeFirstOrThrow();
  const gameId = Number(insertId);
  const seatRows = seats.map(
    ({ id, version, place, score, faults, firstFault, forfeit }, seat) => ({
      gameId,
      seat,
      participantId: id,
      version,
      place: place + 1,
      score,
      faults,
      firstFault,
      isKept: Number(!isFinal && replay !== null && forfeit === undefined),
    }),
  );
  await database.insertInto("seats").values(seatRows).execute();
  if (replay)
    await database
      .insertInto("replays")
      .values({ gameId, replay: JSON.stringify(replay) })
      .execute();
  return gameId;
}

/** @returns The game's id. */
export async function addLadderGame(
  database: SqlDatabase,
  competition: StoredCompetition,
  game: CompetitionGame,
): Promise<number> {
  const gameId = await addGame(database, game, false);
  for (const { id } of game.seats) await dropOldReplays(database, id);
  await rateGame(database, competition, game, gameId);
  return gameId;
}

/** It counts only if the ladder is still as it was when the game began. */
async function rateGame(
  database: SqlDatabase,
  competition: StoredCompetition,
  game: CompetitionGame,
  gameId: number,
): Promise<void> {
  const isStale =
    competition.id !== game.competition.id || competition.season !== game.competition.season;
  // The standings that seeded the final stay as they were.
  if (isStale || competition.hasFinal || game.placings.isVoid) return;

  const rated = [];
  for (const seat of game.seats) {
    const participant = await findParticipant(database, competition, "id", seat.id);
    if (participant?.version === seat.version) rated.push({ seat, participant });
  }
  if (rated.length < 2) return;
  await database.updateTable("games").set({ isRated: 1 }).where("id", "=", gameId).execute();
  for (const { seat, participant } of rated) {
    await updateParticipant(database, participant, {
      games: participant.games + 1,
      faultyGames: participant.faultyGames + Number(seat.firstFault !== null),
      lastFault: seat.firstFault ?? participant.lastFault,
    });
  }
}

/** A replay is deleted once it is among nobody's latest. */
async function dropOldReplays(database: SqlDatabase, participantId: number): Promise<void> {
  const kept = await keptGameIds(database, participantId);
  for (const gameId of kept.slice(COMPETITION_LIMITS.keptReplays)) {
    await database
      .updateTable("seats")
      .set({ isKept: 0 })
      .where("gameId", "=", gameId)
      .where("participantId", "=", participantId)
      .execute();
    const keepers = database
      .selectFrom("seats")
      .select("seat")
      .where("gameId", "=", gameId)
      .where("isKept", "=", 1);
    await database
      .deleteFrom("replays")
      .where("gameId", "=", gameId)
      .where((is) => is.not(is.exists(keepers)))
      .execute();
  }
}

/** Newest first. */
async function keptGameIds(database: SqlDatabase, participantId: number): Promise<number[]> {
  const rows = await database
    .selectFrom("seats")
    .select("gameId")
    .where("participantId", "=", participantId)
    .where("isKept", "=", 1)
    .orderBy("gameId", "desc")
    .execute();
  return rows.map(({ gameId }) => gameId);
}

/** A participant's latest ladder games, newest first, with nobody else's faults. */
export async function latestGames(
  database: SqlDatabase,
  participantId: number,
): Promise<GameSummary[]> {
  const rows = await database
    .selectFrom("seats as own")
    .innerJoin("games", "games.id", "own.gameId")
    .innerJoin("seats", "seats.gameId", "own.gameId")
    .innerJoin("participants", "participants.id", "seats.participantId")
    .select([
      "games.id",
      "date",
      "turns",
      "own.version",
      "own.seat",
      "own.faults",
      "own.firstFault",
    ])
    .select(["name", "seats.score", "seats.place", "seats.participantId"])
    .where("own.participantId", "=", participantId)
    .where("own.isKept", "=", 1)
    .orderBy("own.gameId", "desc")
    .orderBy("seats.seat")
    .execute();
  const lines = new Map<number, GameSummary>();
  for (const { name, score, place, participantId: id, ...game } of rows) {
    const line = lines.get(game.id) ?? { ...game, players: [] };
    line.players.push({ id, name, score, place });
    lines.set(game.id, line);
  }
  return [...lines.values()];
}

export interface StoredGame extends ShownGame {
  readonly isFinal: boolean;
  readonly budget: number;
  readonly seats: readonly { participantId: number; version: number }[];
}

/**
 * With its players under the names that they have now.
 * @param cached Its replay, in case that is no longer stored.
 */
export async function findStoredGame(
  database: SqlDatabase,
  competition: StoredCompetition,
  id: number,
  cached?: Replay,
): Promise<StoredGame | undefined> {
  const game = await database
    .selectFrom("games")
    .leftJoin("replays", "replays.gameId", "games.id")
    .select(["replay", "isFinal", "budget"])
    .where("id", "=", id)
    .where("eventId", "=", competition.id)
    .executeTakeFirst();
  const replay = game?.replay ? (JSON.parse(game.replay) as Replay) : cached;
  if (!game || !replay) return undefined;
  const seats = await database
    .selectFrom("seats")
    .innerJoin("participants", "participants.id", "seats.participantId")
    .select(["participantId", "seats.version", "name"])
    .where("gameId", "=", id)
    .where("seat", "<", replay.players.length)
    .orderBy("seat")
    .execute();
  const players = replay.players.map((player, seat) => ({
    ...player,
    name: itemAt(seats, seat).name,
  }));
  return {
    id,
    replay: { ...replay, players },
    isFinal: game.isFinal === 1,
    budget: game.budget,
    seats,
  };
}
