import { expect, test } from "vitest";
import { forager } from "../../../../test/support/move-choosers.ts";
import { DIRECTIONS, simulate } from "../../../bot-api/index.ts";
import { createGame } from "../../../index.ts";
import { CellGraph } from "./cell-graph.ts";
import { searchRulesOf } from "./search-rules.ts";
import { SearchState } from "./search-state.ts";

const STEPS = 12;
const SMALL = { width: 7, height: 7 };
/** The model makes no new food or hazards, so the rules that it is held to must make none. */
const BARREN = { minimumFood: 0, foodSpawnChance: 0, ruleset: "standard" };

/** All that decides the next step, in a form that both the model and the rules can give. */
function factsOfWorld(state: SearchState) {
  const cells = Array.from({ length: state.graph.outside }, (_, cell) => cell);
  return {
    snakes: Array.from(state.heads, (head, snake) => {
      const [length, health] = [state.lengthOf(snake), state.healths[snake]];
      return state.isAlive(snake) && (state.rules.leavesTrails ? [head] : [head, length, health]);
    }),
    food: cells.filter((cell) => state.food[cell]),
    closed: cells.filter((cell) => !state.isOpen(cell)),
  };
}

function factsOfRules({ snakes, food }, seats, { graph, rules }: SearchState) {
  const numbersOf = (cells) =>
    [...new Set(cells.map((cell) => graph.indexOf(cell)))].sort((a, b) => a - b);
  const blocking = snakes.filter(({ alive }) => alive || rules.deadSnakesBlock);
  return {
    snakes: seats.map((seat) => {
      const { alive, body, health } = snakes[seat];
      const head = graph.indexOf(body[0]);
      return alive && (rules.leavesTrails ? [head] : [head, body.length, health]);
    }),
    food: rules.leavesTrails ? [] : numbersOf(food),
    closed: numbersOf(
      blocking.flatMap(({ body }) => (rules.leavesTrails ? body : body.slice(0, -1))),
    ),
  };
}

/** Plays on from a turn in both, and then takes every step back. */
function compareFrom(turn, drive) {
  const { seat } = turn.you;
  const state = new SearchState(new CellGraph(turn), searchRulesOf(turn), turn.board, seat);
  const { ruleset } = turn.options;
  const calm = { ...turn.options, ...BARREN, ...(ruleset !== "royale" && { ruleset }) };
  const game = simulate({ ...turn, options: calm });
  const rivals = turn.board.snakes.flatMap(({ alive }, at) => (alive && at !== seat ? [at] : []));
  const seats = [seat, ...rivals];
  const past = [];
  while (past.length < STEPS && !game.over) {
    past.push(factsOfWorld(state));
    const { snakes } = game.position();
    // A reverse that the rules ignore is a move that the search never tries.
    const moves = drive(game).map((move, at) => move ?? snakes[at].heading);
    game.step(moves);
    const after = game.position();
    seats.forEach((at, snake) => {
      const move = turn.mode === "blockade" ? after.snakes[at].heading : moves[at];
      state.aim(snake, DIRECTIONS.indexOf(move));
    });
    state.step();
    expect(factsOfWorld(state)).toEqual(factsOfRules(after, seats, state));
  }
  for (const facts of past.reverse()) {
    state.undo();
    expect(factsOfWorld(state)).toEqual(facts);
  }
  return past.length;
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
])("the model steps as the rules do, and steps back, in %s with %j", (mode, options) => {
  let steps = 0;
  for (let seed = 0; seed < 10; seed++) {
    const game = createGame({ mode, seed, players: 4, options: { ...SMALL, ...options } });
    const drive = forager(seed, 3);
    for (; !game.over && game.turn < 30; game.step(drive(game))) {
      const turn = game.observe(seed % 4);
      if (turn.you.alive && game.turn % 5 === 0) steps += compareFrom(turn, drive);
    }
  }
  expect(steps).toBeGreaterThan(50);
});
