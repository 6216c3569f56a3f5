import { expect, test } from "vitest";
import { anyOf, linesOf, quote } from "./text.ts";
import { decodeText } from "./decode-text.ts";

const TEXT = "name: Zoë";
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16", utf16(TEXT)],
  ["UTF-16 with a mark", utf16(`\uFEFF${TEXT}`)],
  ["big-endian UTF-16", utf16(TEXT).swap16()],
  ["big-endian UTF-16 with a mark", utf16(`\uFEFF${TEXT}`).swap16()],
  ["Windows-1252", Buffer.from(TEXT, "latin1")],
])("%s reads as the same text", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test("an empty file is empty text", () => {
  expect(decodeText(new Uint8Array())).toBe("");
});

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
