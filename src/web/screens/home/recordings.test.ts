import { expect, test } from "vitest";
import { MODES } from "../../../modes/index.ts";
import { Match } from "../../play/match.ts";
import { compute } from "./recordings.ts";
import { FIRST_SHOW_SEED, posterSetup, showSetup } from "./show.ts";

const { firstShow, posters } = await compute();

function endOf(setup, moves) {
  const participants = moves.map(() => ({ name: "" }));
  return new Match({ setup, participants, past: { moves, durationMs: 0 } }).scene.position;
}

test("the first game on the home screen ends with a full board", () => {
  const { winners, snakes, width, height } = endOf(showSetup(FIRST_SHOW_SEED), firstShow);
  expect(winners).toEqual([0]);
  expect(snakes[0].body).toHaveLength(width * height);
});

test.each(MODES)("the picture of $id is of a game that is still going at its turn", (mode) => {
  const { turn, over } = endOf(posterSetup(mode), posters[mode.id]);
  expect({ turn, over }).toEqual({ turn: mode.presentation.poster.turns, over: false });
});
