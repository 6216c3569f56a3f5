import { describe, expect, test } from "vitest";
import { booleanSchema } from "../util/schema.ts";
import { Board, emptyPlan } from "./board.ts";
import { snakeField } from "./fields.ts";
import { RIGHT } from "./heading.ts";
import { Random } from "./random.ts";
import { StateLayout } from "./state-layout.ts";
import { GameState } from "./state.ts";
import { COMMON_TRAITS } from "./traits.ts";
import { countWork, withWorkLimit, workDone, WorkLimitError } from "./work.ts";

const cell = (x, y) => ({ x, y });
const flag = (name) =>
  snakeField({ name, schema: booleanSchema, initial: false, visibility: "public" });

/** A 6×4 board with a lone head on (0, 0). */
function newState({ hazardsKill = true, declared = [] } = {}) {
  const board = new Board(emptyPlan({ width: 6, height: 4, edges: "solid" }), hazardsKill);
  const layout = new StateLayout({ ...COMMON_TRAITS, hazardsKill }, [], declared);
  const state = new GameState(layout, Random.fromSeed(1), board, 100);
  state.floorOrigins = [state.addSnake("player", [board.indexAt(0, 0)], RIGHT).head];
  return state;
}

describe("the board's layers", () => {
  test("are copied for the first change only, and apart from any clone's", () => {
    const state = newState();
    const before = state.clone();
    state.addToBoard({ walls: [cell(2, 2)] });
    const { board } = state;
    state.addToBoard({ walls: [cell(3, 2)] });
    expect(state.board).toBe(board);

    const after = state.clone();
    state.removeFromBoard({ walls: [cell(2, 2)] });
    const isWall = (one) => one.isSolid(board.indexAt(2, 2));
    expect([before, after, state].map(isWall)).toEqual([false, true, false]);
    expect(state.board.plan.walls).toEqual([cell(3, 2)]);
  });

  test("stack hazards that only drain, and leave the floor as it is", () => {
    const state = newState({ hazardsKill: false });
    const { floor } = state;
    state.addToBoard({ walls: [], hazards: [cell(0, 0), cell(0, 0), cell(0, 0)] });
    state.removeFromBoard({ hazards: [cell(0, 0)] });
    expect(state.board.hazardDepthAt(state.players[0].head)).toBe(2);
    expect(state.floor).toBe(floor);
  });

  test("spare snakes and destinations, and destroy food", () => {
    const state = newState();
    state.grid.addFood({ at: state.board.indexAt(1, 1), kind: "apple", points: 1 });
    state.addToBoard({ portals: [{ ...cell(5, 0), kind: "static", to: cell(5, 3) }] });
    state.addToBoard({ walls: [cell(0, 0), cell(5, 3), cell(5, 0), cell(1, 1), cell(1, 1)] });
    expect([state.board.plan.walls, state.grid.food]).toEqual([[cell(1, 1)], []]);
  });

  test("leave the floor on the players' side of a new wall", () => {
    const state = newState();
    state.turn = 5;
    state.removeBody(state.players[0]);
    state.placeBody(state.players[0], [state.board.indexAt(5, 0)], RIGHT);
    state.addToBoard({ walls: [0, 1, 2, 3].map((y) => cell(1, y)) });
    expect(state.floor.size).toBe(16);
  });
});

describe("a field", () => {
  test("that no rule declares is named", () => {
    expect(() => newState().players[0].get(flag("dizzy"))).toThrow('declares the field "dizzy"');
  });

  test("can't share its name with another", () => {
    expect(() => newState({ declared: [flag("dizzy"), flag("dizzy")] })).toThrow(
      'Two rules of this game declare "dizzy".',
    );
  });
});

test("work is counted alike with a cold cache and a warm one, and stops at a limit", () => {
  const workOf = (run) => {
    const before = workDone();
    run();
    return workDone() - before;
  };
  const { layout, board } = newState();
  const findFloor = () => new GameState(layout, Random.fromSeed(1), board, 100).floor;
  expect(workOf(findFloor)).toBe(workOf(findFloor));
  expect(() => withWorkLimit(10, findFloor)).toThrow(WorkLimitError);
  expect(() => countWork(1000)).not.toThrow();
});
