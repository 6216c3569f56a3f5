import { expect, test } from "vitest";
import { gameFrom } from "../../../../../test/support/picture.ts";
import { rootOf } from "../../../../../test/support/search-state.ts";
import { DIRECTIONS } from "../../../../bot-api/index.ts";
import { moveOf, withMove } from "../state/search-state.ts";
import { MoveOrder } from "./move-order.ts";
import { Replies } from "./replies.ts";
import { NOT_FOUND } from "./transposition-table.ts";

const { root } = rootOf(
  gameFrom(
    "battlesnake",
    `> > A . . . . .
     . . . . . . . .
     > > B . . . . .
     . . . . . . . .
     . . . . > > C .`,
  ).observe(0),
);

function repliesAfter(favourite) {
  const replies = new Replies(root, new MoveOrder(root));
  return Array.from({ length: replies.list(root, favourite) }, (_, at) => replies.at(root, at, 0));
}

test("three replies hold every move of every rival", () => {
  const replies = repliesAfter(NOT_FOUND);
  const movesOf = (rival) => new Set(replies.map((joint) => DIRECTIONS[moveOf(joint, rival)]));
  expect(replies).toHaveLength(3);
  expect(movesOf(1)).toEqual(new Set(["up", "down", "right"]));
  expect(movesOf(2)).toEqual(new Set(["up", "right"]));
});

test("the reply that was best before comes first", () => {
  const favourite = withMove(
    withMove(0, 1, DIRECTIONS.indexOf("down")),
    2,
    DIRECTIONS.indexOf("up"),
  );
  expect(repliesAfter(favourite)[0]).toBe(favourite);
});
