import { encode } from "uqr";
import { expect, test } from "vitest";
import { qrCodeOf } from "./qr-code.ts";

const URL = "http://192.168.1.20:7625";

test("the blocks are the code's light modules, two rows to a line", () => {
  const rows = qrCodeOf(URL, false)
    .trimEnd()
    .split("\n")
    .flatMap((line) => ["█▀", "█▄"].map((light) => [...line].map((one) => !light.includes(one))));
  const { data } = encode(URL, { border: 2 });
  expect(rows.slice(0, data.length)).toEqual(data);
});

test("a terminal is told the colours, since a light theme would invert the code", () => {
  expect(qrCodeOf(URL, true).startsWith("\u001B[97;40m█")).toBe(true);
});
