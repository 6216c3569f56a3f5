import { expect, test } from "vitest";
import { blankPlan } from "../shared/level-plans.ts";
import { withTwists, withUpdated } from "./level-twists.ts";

const SOUR = { file: "sour.py", source: "a = 1\n" };
const RICH = { file: "rich.ts", source: "// rich" };
const inspected = (twist) => ({ ...twist, name: "Any", summary: "", items: {} });

test("a level takes only a twist's file, and keeps no trace of twists that are cleared", () => {
  const plan = withTwists(blankPlan(), ["keys", inspected({ ...SOUR, source: "a = 1\r\n" })]);
  expect(plan).toStrictEqual({ ...blankPlan(), twists: ["keys"], carried: [SOUR] });
  expect(withTwists(plan, [])).toStrictEqual(blankPlan());
});

test("a newer text takes the place of the level's copy, whether it is chosen or updated", () => {
  const plan = { ...blankPlan(), carried: [RICH, SOUR] };
  const newer = { ...SOUR, source: "a = 2\n" };
  expect(withTwists(plan, [RICH, SOUR, newer].map(inspected)).carried).toEqual([RICH, newer]);
  expect(withUpdated(plan, SOUR, newer).carried).toEqual([RICH, newer]);
});
