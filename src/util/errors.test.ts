import { expect, test } from "vitest";
import { messageOf } from "./errors.ts";

test("anything that was thrown has a message", () => {
  expect([new Error("one"), "two"].map(messageOf)).toEqual(["one", "two"]);
});
