import { expect, test } from "vitest";
import { describeAction, marksOf } from "./describe-actions.ts";

const [HERE, THERE] = [
  { x: 1, y: 2 },
  { x: 3, y: 4 },
];

test.each([
  [["place", "gem", HERE], "Placed “gem” at (1, 2)"],
  [
    ["place", "gem", HERE, { to: THERE, label: "9" }],
    "Placed “gem” at (1, 2), leading to (3, 4), labelled “9”",
  ],
  [["grow", 1, -2], "Shortened Bo by 2"],
  [["score", 0, -1], "Took 1 point from Al"],
  [["reverse", 2], "Reversed snake 2"],
  [["light", null], "Lit the whole board"],
  [["say", ""], "Took its message away"],
  [["end", [0, 1]], "Ended the game, won by Al and Bo"],
  [["end", []], "Ended the game, with no winner"],
])("%j is told as: %s", (action, words) => {
  expect(describeAction(action, ["Al", "Bo"])).toBe(words);
});

test("each cell that was acted on is marked once", () => {
  const before = {
    actions: [
      ["remove", HERE],
      ["score", 0, 1],
    ],
  };
  const after = {
    actions: [
      ["place", "gem", HERE],
      ["teleport", 0, THERE],
    ],
  };
  expect(marksOf([before, after])).toMatchObject([HERE, THERE]);
});
