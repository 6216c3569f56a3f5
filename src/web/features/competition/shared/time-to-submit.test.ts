import { expect, test } from "vitest";
import { timeToSubmit } from "./time-to-submit.ts";

test.each([
  [1, "0:01"],
  [59_001, "1:00"],
  [60_000, "1:00"],
])("with %i ms to go, the clock reads %s", (leftMs, clock) => {
  expect(timeToSubmit(leftMs)).toBe(`${clock} left to submit`);
});
