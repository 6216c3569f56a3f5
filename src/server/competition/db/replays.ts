/** Replays as they are stored: a season's twists are kept once, and what they did is compressed. */
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { StoredTwist } from "../../../game/twists/twist-program.ts";
import type { Replay } from "../../../replays/replay.ts";
import type { StoredCompetition, Transaction } from "./competitions.ts";

/** @param playedIn The competition as it was when the game began. */
export async function addReplay(
  { db }: Transaction,
  gameId: number,
  { twistRecords, ...replay }: Replay,
  playedIn: StoredCompetition,
): Promise<void> {
  const { twists, ...setup } = replay.setup;
  if (twists) {
    await db
      .insertInto("twists")
      .values({ eventId: playedIn.id, season: playedIn.season, twists: JSON.stringify(twists) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const packed = twistRecords && deflateRawSync(JSON.stringify(twistRecords)).toString("base64");
  await db
    .insertInto("replays")
    .values({ gameId, replay: JSON.stringify({ ...replay, setup }), twistRecords: packed })
    .execute();
}

export async function findReplay({ db }: Transaction, gameId: number): Promise<Replay | undefined> {
  const row = await db
    .selectFrom("replays")
    .innerJoin("games", "games.id", "replays.gameId")
    .leftJoin("twists", (join) =>
      join
        .onRef("twists.eventId", "=", "games.eventId")
        .onRef("twists.season", "=", "games.season"),
    )
    .select(["replay", "twistRecords", "twists.twists"])
    .where("gameId", "=", gameId)
    .executeTakeFirst();
  if (!row) return undefined;
  const replay = JSON.parse(row.replay) as Replay;
  if (row.twists !== null)
    replay.setup = { ...replay.setup, twists: JSON.parse(row.twists) as StoredTwist[] };
  if (row.twistRecords !== null) {
    const json = inflateRawSync(Buffer.from(row.twistRecords, "base64")).toString();
    replay.twistRecords = JSON.parse(json) as Replay["twistRecords"];
  }
  return replay;
}
