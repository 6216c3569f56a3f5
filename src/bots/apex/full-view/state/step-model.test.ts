import { expect, test } from "vitest";
import { forager } from "../../../../../test/support/move-choosers.ts";
import { rootOf } from "../../../../../test/support/search-state.ts";
import { DIRECTIONS, simulate } from "../../../../bot-api/index.ts";
import { createGame } from "../../../../index.ts";
import { WorkBudget } from "../work-budget.ts";
import { type SearchState, withMove } from "./search-state.ts";
import { StepModel } from "./step-model.ts";

const STEPS = 12;
const SMALL = { width: 7, height: 7 };
/** The model makes no new food or hazards, so the rules that it is held to must make none. */
const BARREN = { minimumFood: 0, foodSpawnChance: 0, ruleset: "standard" };

/** All that decides the next step. */
function factsOf({ snakes, open, food }: SearchState, { leavesTrails }) {
  return {
    snakes: snakes.map(
      ({ isAlive, head, length, health }) => isAlive && [head, leavesTrails || [length, health]],
    ),
    open: [...open],
    food: [...food],
  };
}

/** Plays on from a turn in both. */
function compareFrom(turn, drive) {
  const { root, reader, rules } = rootOf(turn);
  const model = new StepModel(rules, new WorkBudget(0));
  const { ruleset } = turn.options;
  const calm = { ...turn.options, ...BARREN, ...(ruleset !== "royale" && { ruleset }) };
  const game = simulate(turn.mode === "battlesnake" ? { ...turn, options: calm } : turn);
  let state = root;
  while (state.steps < STEPS && !game.over) {
    const { snakes, food: oldFood } = game.position();
    // A reverse that the rules ignore is a move that the search never tries.
    const moves = drive(game).map((move, seat) => move ?? snakes[seat].heading);
    const isIgnored = (move, seat) => !rules.mayReverse && !game.safeMoves(seat).includes(move);
    const played = moves.map((move, seat) => (isIgnored(move, seat) ? snakes[seat].heading : move));
    game.step(played);
    const joint = reader.seats.reduce(
      (all, seat, snake) => withMove(all, snake, DIRECTIONS.indexOf(played[seat])),
      0,
    );
    state = model.step(state, joint);
    const after = game.position();
    const food = after.food.filter((one) => oldFood.some(({ x, y }) => x === one.x && y === one.y));
    // Other modes always put out new food, and the two part ways there.
    const isLast = food.length < after.food.length;
    const [modelled, real] = [state, reader.read({ ...after, food })].map((one) =>
      factsOf(one, rules),
    );
    expect(modelled).toEqual(real);
    if (isLast) break;
  }
  return state.steps;
}

test.each([
  ["battlesnake", { minimumFood: 6 }],
  ["battlesnake", { ruleset: "solo" }],
  ["battlesnake", { ruleset: "wrapped", minimumFood: 3 }],
  ["battlesnake", { ruleset: "constrictor" }],
  ["battlesnake", { ruleset: "wrapped_constrictor" }],
  ["battlesnake", { ruleset: "royale", shrinkEveryNTurns: 2, hazardDamagePerTurn: 30 }],
  ["battlesnake", { ruleset: "royale", shrinkEveryNTurns: 2, hazardDamagePerTurn: -5 }],
  ["blockade", {}],
  ["classic", { foodCount: 3 }],
  ["classic", { width: 16, height: 16, edges: "wrap", tunnels: 1, hazards: 3, tailIsSolid: true }],
])("the model steps as the rules do in %s with %j", (mode, options) => {
  let steps = 0;
  for (let seed = 0; seed < 8; seed++) {
    const game = createGame({ mode, seed, players: 4, options: { ...SMALL, ...options } });
    const drive = forager(seed, 3);
    for (; !game.over && game.turn < 30; game.step(drive(game))) {
      const turn = game.observe(seed % 4);
      if (turn.you.alive && game.turn % 5 === 0) steps += compareFrom(turn, drive);
    }
  }
  expect(steps).toBeGreaterThan(40);
});
