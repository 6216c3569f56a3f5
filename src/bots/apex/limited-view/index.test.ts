import { expect, test } from "vitest";
import { gameFrom, play } from "../../../../test/support/picture.ts";
import { Random } from "../../../engine/random.ts";
import { createGame } from "../../../index.ts";
import { careful } from "../../careful.ts";
import { DuelDetector } from "./duel-detector.ts";
import { ExploredMap } from "./explored-map.ts";
import { startLimitedView } from "./index.ts";
import { OpponentTracker } from "./opponent-tracker.ts";

function chance(seed) {
  const random = Random.fromSeed(seed);
  return () => random.fraction();
}

/** What happened to the first seat, as counts by the type of event. */
function playOut(game, bots, turns = Infinity) {
  const counts = {};
  for (let turn = 0; turn < turns && !game.over; turn++) {
    game.step(bots.map((move, seat) => move(game.observe(seat))));
    for (const { type, snake } of game.events()) {
      if (snake === 0) counts[type] = (counts[type] ?? 0) + 1;
    }
  }
  return counts;
}

test("it goes back for food that has left its view", () => {
  const game = gameFrom(
    "brainy",
    `. . . . . . . . . . . .
     . . * . . . . . . . . .
     . . . . . . . . . . . .
     > A . . . . . . . . . .
     . . . . . . . . . . . .`,
    { options: { foodCount: 0 } },
  );
  const move = startLimitedView(chance(1), "hard");
  move(game.observe(0));
  play(game, "rrrrr");
  expect(playOut(game, [move], 6).ate).toBe(1);
});

test.each([{}, { viewWidth: 1, viewDepth: 1 }, { viewWidth: 31, viewDepth: 31 }])(
  "alone it finds food, and is never confused, with the options %j",
  (view) => {
    const options = { maxTurns: 150, foodCount: 40, ...view };
    const game = createGame({ mode: "brainy", seed: 1, players: 1, options });
    const { ate, confused } = playOut(game, [startLimitedView(chance(1), "hard")]);
    expect(ate).toBeGreaterThan(2);
    expect(confused).toBeUndefined();
  },
);

test("in a duel it bites again and again, hits no wall, and wins", () => {
  const game = createGame({ mode: "brainy", seed: 1, players: 2 });
  const counts = playOut(game, [startLimitedView(chance(1), "hard"), careful.start(chance(2))]);
  // Chance meetings alone give about a dozen bites.
  expect(counts.bit).toBeGreaterThan(20);
  expect(counts.bumped).toBeUndefined();
  expect(game.position().winners).toEqual([0]);
});

test("it tells a snake's head from its tail once it has seen it move", () => {
  const game = gameFrom(
    "brainy",
    `. . . . . . . .
     . . . . B < < .
     . . . . . . . .
     . . . . . . . .
     . . . . . . . .
     . . . . A . . .
     . . . . ^ . . .`,
    { options: { foodCount: 0 } },
  );
  const map = new ExploredMap(game.observe(0));
  const opponents = new OpponentTracker(map);
  for (let turn = 0; turn < 2; turn++) {
    opponents.update(game.observe(0));
    map.update(game.observe(0));
    if (turn === 0) game.step(["up", "left"]);
  }
  const found = opponents.behindHead(0).map((place) => map.cellOf(place));
  expect(found).toEqual(game.position().snakes[1].body);
});

test.each([
  { seat: 0, every: 200, seemsDuel: true },
  { seat: 0, every: 60, seemsDuel: false },
  { seat: 2, every: 200, seemsDuel: false },
])("from seat $seat, a meeting every $every turns is a duel: $seemsDuel", (row) => {
  const duelDetector = new DuelDetector();
  for (let turn = 0; turn < 500; turn++) {
    duelDetector.update({ turn, you: { seat: row.seat } }, turn % row.every < 5);
  }
  expect(duelDetector.seemsDuel).toBe(row.seemsDuel);
});
