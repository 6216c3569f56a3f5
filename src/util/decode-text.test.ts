import { expect, test } from "vitest";
import { decodeText } from "./decode-text.ts";

const TEXT = "━━ name: Zoë 🐍";
const utf16 = () => Buffer.from(`\uFEFF${TEXT}`, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16 with a mark", utf16()],
  ["big-endian UTF-16 with a mark", utf16().swap16()],
])("%s reads as the same text", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test("Windows-1252 loses its accents, and nothing beside them", () => {
  expect(decodeText(Buffer.from('{"name":"Zoë"}\n#é#', "latin1"))).toBe('{"name":"Zo�"}\n#�#');
});

test("a stray zero byte does not make UTF-8 into UTF-16", () => {
  expect(decodeText(Buffer.from(`n\0${TEXT}`))).toBe(`n\0${TEXT}`);
});

test("an empty file is empty text", () => {
  expect(decodeText(new Uint8Array())).toBe("");
});
