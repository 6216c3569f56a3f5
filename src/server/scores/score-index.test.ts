import { expect, test } from "vitest";
import { bestFirst } from "../../replays/leaderboard.ts";
import { listOf } from "../../util/lists.ts";
import { ScoreIndex } from "./score-index.ts";

/** Games of two seats, with many ties in both score and date. */
const SCORES = listOf(1500, (n) => ({
  id: `game ${n >> 1}`,
  seat: n % 2,
  name: "Ada",
  score: (n * 7919) % 13,
  date: `2026-01-0${1 + (n % 3)}T12:00:00.000Z`,
  durationMs: 1,
  mode: "classic",
  board: "board",
}));

test.each([0, 1200, 1500])("ranks are those of a stable sort, with %i read at once", (atOnce) => {
  const table = new ScoreIndex();
  table.add(SCORES.slice(0, atOnce));
  for (const score of SCORES.slice(atOnce)) table.add([score]);
  const sorted = SCORES.toSorted(bestFirst);
  expect(table.ranking("board")).toEqual(sorted);
  expect(SCORES.map(({ id }) => table.rankOf(id))).toEqual(
    SCORES.map(({ id }) => sorted.findIndex((one) => one.id === id) + 1),
  );
});
