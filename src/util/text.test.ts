import { expect, test } from "vitest";
import { anyOf, linesOf, quote } from "./text.ts";

test("lines end in LF, CRLF or CR", () => {
  expect(linesOf("\uFEFFa\nb\r\nc\rd")).toEqual(["a", "b", "c", "d"]);
});

test.each([
  ["Zoë", '"Zoë"'],
  ["x".repeat(99), `"${"x".repeat(40)}…"`],
  ["\u001b[2J\u009b2J\u007f\u202e", '"\\u001b[2J\\u009b2J\\u007f\\u202e"'],
  [[1, 2], "a list of 2"],
  [Object.create(null), "an object"],
  [NaN, "NaN"],
])("a quoted value is short, and harmless in a terminal: %#", (value, quoted) => {
  expect(quote(value)).toBe(quoted);
});

test("choices are listed as in a sentence", () => {
  expect([["a"], ["a", "b", "c"]].map(anyOf)).toEqual(["a", "a, b or c"]);
});
