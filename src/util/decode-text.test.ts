import { expect, test } from "vitest";
import { decodeText } from "./decode-text.ts";

const WALLED = `${"━".repeat(92)}\n┃${".".repeat(90)}┃\n`;

test("unmarked UTF-16 is known even when it does not begin with ASCII", () => {
  const littleEndian = Buffer.from(WALLED, "utf16le");
  expect(decodeText(littleEndian)).toBe(WALLED);
  expect(decodeText(Buffer.from(littleEndian).swap16())).toBe(WALLED);
});

test("a stray zero byte does not make UTF-8 into UTF-16", () => {
  expect(decodeText(Buffer.from(`n\0${WALLED}`))).toBe(`n\0${WALLED}`);
});
