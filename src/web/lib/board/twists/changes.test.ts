import { describe, expect, it } from "vitest";
import { posedPosition } from "../posed-position.ts";
import { foodChanges, itemChanges } from "./changes.ts";

const at = (x, y, kind = "crate", more = {}) => ({ x, y, kind, ...more });

function sceneOf(layer, before, after, more = {}) {
  const positionOf = (things) => posedPosition({ width: 5, height: 5, [layer]: things });
  const [previous, position] = [positionOf(before), positionOf(after)];
  return { previous, position, events: [], edges: "solid", ...more };
}

const told = (changes) =>
  changes.map(({ thing, fate, step }) =>
    [thing.x, thing.y, fate, ...(step ? ["by", step.x, step.y] : [])].join(" "),
  );
const ofItems = (...given) => told(itemChanges(sceneOf("items", ...given)));
const ofFood = (...given) => told(foodChanges(sceneOf("food", ...given)));

describe("an item", () => {
  it("moves if its like is placed next to where it was", () => {
    expect(ofItems([at(1, 1)], [at(2, 1)])).toEqual(["2 1 stays by 1 0"]);
    expect(ofItems([at(1, 1)], [at(0, 2)])).toEqual(["0 2 stays by -1 1"]);
  });

  it("goes and comes if the new one is far off, or of another kind", () => {
    expect(ofItems([at(1, 1)], [at(3, 1)])).toEqual(["1 1 goes", "3 1 comes"]);
    expect(ofItems([at(1, 1)], [at(2, 1, "key")])).toEqual(["1 1 goes", "2 1 comes"]);
  });

  it("moves over an edge only if that wraps", () => {
    expect(ofItems([at(4, 1)], [at(0, 1)], { edges: "wrap" })).toEqual(["0 1 stays by 1 0"]);
    expect(ofItems([at(4, 1)], [at(0, 1)])).toEqual(["4 1 goes", "0 1 comes"]);
  });

  it("does not move if most of its kind are simply gone", () => {
    const changes = ofItems([at(0, 0), at(0, 4), at(2, 2)], [at(3, 2)]);
    expect(changes).toEqual(["0 0 goes", "0 4 goes", "2 2 goes", "3 2 comes"]);
  });

  it("stays when only its label changes", () => {
    const mine = (label) => [at(1, 1, "mine", { label })];
    expect(ofItems(mine("3"), mine("2"))).toEqual(["1 1 stays"]);
  });

  it("is at rest after a seek", () => {
    expect(ofItems([], [at(1, 1)], { previous: null })).toEqual(["1 1 stays"]);
  });
});

describe("a meal", () => {
  const ate = (x, y) => ({ events: [{ type: "ate", snake: 0, at: { x, y } }] });

  it("does not glide to new food that happens to lie beside it", () => {
    const changes = ofFood([at(1, 1, "apple")], [at(2, 1, "apple")], ate(1, 1));
    expect(changes).toEqual(["1 1 goes", "2 1 comes"]);
  });

  it("glides into the mouth if it was moved there in the same step", () => {
    expect(ofFood([at(2, 1, "apple")], [], ate(1, 1))).toEqual(["1 1 goes by -1 0"]);
  });
});
