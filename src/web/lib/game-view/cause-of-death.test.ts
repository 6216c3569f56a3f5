import { expect, it } from "vitest";
import { causeOfDeath, describeCause } from "./cause-of-death.ts";

it.each([
  ["ate a bad berry", "You ate a bad berry", "Ate a bad berry"],
  ["Stepped on a mine!", "You stepped on a mine", "Stepped on a mine"],
  ["was blown up by a mine.", "You were blown up by a mine", "Was blown up by a mine"],
  ["Too slow", "You died: Too slow", "Died: Too slow"],
  ["speed trap", "You died: speed trap", "Died: speed trap"],
  ["red berry", "You died: red berry", "Died: red berry"],
  ["", "You fell to a twist", "Fell to a twist"],
])("makes a sentence of a twist's reason %j", (reason, toYou, inTable) => {
  const position = { snakes: [{ health: null, death: { cause: "twist", by: null, reason } }] };
  expect(`You ${causeOfDeath(position, 0, ["Ada"], true)}`).toBe(toYou);
  expect(describeCause(position, 0, ["Ada"])).toBe(inTable);
});
