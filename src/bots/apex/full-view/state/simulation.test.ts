import { expect, test } from "vitest";
import { gameFrom } from "../../../../../test/support/picture.ts";
import { rootOf } from "../../../../../test/support/search-state.ts";
import { DIRECTIONS } from "../../../../bot-api/index.ts";
import { WorkBudget } from "../work-budget.ts";
import { isWorthSimulating, Simulation } from "./simulation.ts";
import { StepModel } from "./step-model.ts";

const RIGHT = DIRECTIONS.indexOf("right");
const BEFORE_A_MEAL = `. . . . . . . .
                       . . . . . . . .
                       . . > > A * . .
                       . . . . . . . .
                       . . . . . . . .`;

function stepRight(work) {
  const turn = gameFrom("classic", BEFORE_A_MEAL, { twists: ["flip"] }).observe(0);
  const { root, reader, rules, graph } = rootOf(turn);
  const budget = new WorkBudget(work);
  const model = new StepModel(rules, budget);
  const simulation = new Simulation(turn, root, { reader, model, budget }, work);
  return { graph, step: () => simulation.step(root, RIGHT) };
}

test("a step follows the twist, and is made only once", () => {
  const { graph, step } = stepRight(100_000);
  expect(step().us.head).toBe(graph.indexOf({ x: 2, y: 2 }));
  expect(step()).toBe(step());
});

test("the food that falls by the simulation's own luck is left out", () => {
  expect(stepRight(100_000).step().terrain.meals).toEqual([]);
});

test("with too little work to simulate, the model makes the step", () => {
  const { graph, step } = stepRight(10_000);
  expect(step().us.head).toBe(graph.indexOf({ x: 5, y: 2 }));
});

test("a twist from a file is not simulated, as it would not run", () => {
  const under = (twists) => gameFrom("classic", BEFORE_A_MEAL, { twists }).observe(0);
  const ofFile = { items: { gem: {} }, start: () => undefined };
  expect([["flip"], [ofFile], []].map(under).map(isWorthSimulating)).toEqual([true, false, false]);
});
