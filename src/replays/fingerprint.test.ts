import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fingerprint, toHex } from "./fingerprint.ts";
import { sha256 } from "./sha256.ts";

const byNode = (data) => createHash("sha256").update(data).digest("hex");

test("a fingerprint is the start of the SHA-256 of the JSON, in UTF-8", () => {
  const data = fc.array(fc.string({ unit: "binary", maxLength: 200, size: "max" }));
  fc.assert(
    fc.property(data, (texts) => {
      expect(fingerprint(texts)).toBe(byNode(JSON.stringify(texts)).slice(0, 32));
    }),
  );
});

test("SHA-256 agrees with Node's at every length of padding, and on a long message", () => {
  for (const length of [...Array(200).keys(), 100_000]) {
    const message = Uint8Array.from({ length }, (_, index) => index * 151 + length);
    expect(toHex(sha256(message))).toBe(byNode(message));
  }
});
