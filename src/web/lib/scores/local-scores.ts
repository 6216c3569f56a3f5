/** The scores of the finished games that this browser holds. */
import { signal } from "@preact/signals";
import type { Replay } from "../../../replays/replay.ts";
import type { SeatScore } from "../db/database.ts";
import { readDatabase } from "../db/read-database.ts";

/** Goes up whenever a leaderboard may have changed. */
export const scoresRevision = signal(0);

/** Games that the database would not take. They last as long as the page does. */
export const unstored = new Map<string, { replay: Replay; scores: SeatScore[] }>();

/** By the game's id, the place that the server gave to each game that was sent in this visit. */
export const serverRanks = new Map<string, number | null>();

/** The scores on one leaderboard, or all of them, in no order. */
export async function localScores(board?: string): Promise<SeatScore[]> {
  const stored = await readDatabase(
    (database) =>
      board ? database.getAllFromIndex("scores", "board", board) : database.getAll("scores"),
    [],
  );
  const inMemory = [...unstored.values()].flatMap(({ scores }) => scores);
  return [...stored, ...inMemory.filter((score) => !board || score.board === board)];
}

export async function hasLocalScores(): Promise<boolean> {
  return unstored.size > 0 || (await readDatabase((database) => database.count("scores"), 0)) > 0;
}
