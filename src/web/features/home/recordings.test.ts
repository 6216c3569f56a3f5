import { expect, test } from "vitest";
import { MODES } from "../../../modes/index.ts";
import { Match } from "../play/game/match.ts";
import { demoSetup, FIRST_DEMO_SEED } from "./demo-setups.ts";
import { packCells, unpackCells } from "./packed-cells.ts";
import { compute } from "./recordings.ts";

const { firstDemo, cards: packed } = await compute();
const cards = unpackCells(packed);

function endOf(setup, moves) {
  const players = moves.map(() => ({ name: "" }));
  return new Match({ setup, players, past: { moves, durationMs: 0 } }).scene.position;
}

test("the first game on the home screen ends with a full board", () => {
  const { winners, snakes, width, height } = endOf(demoSetup(FIRST_DEMO_SEED), firstDemo);
  expect(winners).toEqual([0]);
  expect(snakes[0].body).toHaveLength(width * height);
});

test("packing keeps every cell, and what only looks like one", () => {
  const cells = [
    { x: 0, y: 28 },
    { x: 3, y: 4 },
    { x: 1, y: 1, kind: "apple" },
    { x: 5, y: 6 },
  ];
  const value = { cells, to: { x: 7, y: 8 }, dead: [{ x: -1, y: 2 }], none: [] };
  expect(unpackCells(packCells(value))).toEqual(value);
});

test.each(MODES)("the picture of $id is of a game that is still going at its turn", (mode) => {
  const { turn, over } = cards[MODES.indexOf(mode)].scene.position;
  expect({ turn, over }).toEqual({ turn: mode.presentation.poster.turns, over: false });
});
