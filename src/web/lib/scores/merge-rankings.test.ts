import { expect, test } from "vitest";
import { listOf } from "../../../util/lists.ts";
import { mergeRankings } from "./merge-rankings.ts";

const row = (id, score) => ({ id, name: id, score, date: "2026-03-14T12:00:00Z", durationMs: 0 });
const best = (count) => listOf(count, (index) => row(`theirs ${index}`, 1000 - 2 * index));
const placesOf = (local, remote, ranks = []) =>
  mergeRankings(local, remote, new Map(ranks))
    .filter((storeItem) => local.includes(storeItem.row))
    .map(({ place }) => place);

test("a game that both have is listed once", () => {
  expect(mergeRankings([row("theirs 1", 998)], best(3), new Map())).toHaveLength(3);
});

test("a place is counted while the server's list reaches that far", () => {
  expect(placesOf([row("ours", 997)], best(100))).toEqual([3]);
  expect(placesOf([row("ours", 1)], best(99))).toEqual([100]);
});

test("below the server's list, a place is the one that the server gave, or unknown", () => {
  const local = [row("old", 9), row("two", 5), row("two", 1)];
  expect(placesOf(local, best(100), [["two", 131]])).toEqual([null, 131, null]);
});
