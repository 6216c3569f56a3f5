import { expect, test } from "vitest";
import { ordinal, rankOf, standingInFinal } from "./standing-text.ts";

const side = (id, wins) => ({ id, name: `P${id}`, seed: id, wins });
const match = (sides, more) => ({ sides, isBye: false, games: [], winner: null, ...more });
const FINAL = {
  stage: "revealing",
  rounds: [
    {
      name: "Semi-finals",
      matches: [
        match([side(1, 1), side(4, 1)], { winner: 1, isTieBreak: true }),
        match([side(2, 0), side(3, 1)]),
      ],
    },
    { name: "Final", matches: [match([side(1, 0), null])] },
  ],
  showing: { round: 0, match: 1 },
  podium: [],
};
const OVER = { ...FINAL, stage: "over", podium: [1, 2].map((id) => ({ ...side(id), place: id })) };

test.each([
  [1, FINAL, "Final: your opponent is still to be decided."],
  [2, FINAL, "Semi-finals: 0–1 against P3. You are on now!"],
  [3, { ...FINAL, showing: null }, "Semi-finals: 1–0 against P2."],
  [4, FINAL, "Semi-finals: you went out on a tie-break, 1–1 against P1."],
  [5, FINAL, "The final is on, without your bot."],
  [1, OVER, "You won the final!"],
  [2, OVER, "You came 2nd in the final."],
  [5, OVER, "P1 won the final."],
])("participant %i is told how they stand in a final (%#)", (id, final, sentence) => {
  expect(standingInFinal(id, final).replace(/[\u2068\u2069]/g, "")).toBe(sentence);
});

test("a rank is given only once it has been played for", () => {
  const standings = [
    { id: 1, games: 3 },
    { id: 2, games: 0 },
    { id: 4, games: 3, isProvisional: true },
  ];
  const ranks = [1, 2, 3, 4].map((id) => rankOf(id, { standings }));
  expect(ranks).toEqual(["1st of 3", "Waiting for its first game", null, "Provisionally 3rd of 3"]);
  expect([3, 11, 22, 113].map(ordinal)).toEqual(["3rd", "11th", "22nd", "113th"]);
});
