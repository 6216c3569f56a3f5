import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { digest as browserDigest } from "../../node_modules/ohash/dist/crypto/js/index.mjs";
import { fingerprint } from "./fingerprint.ts";

test("a fingerprint is the start of a SHA-256, and a browser's code gives the same as Node's", () => {
  const data = fc.array(fc.string({ unit: "binary", maxLength: 200, size: "max" }));
  fc.assert(
    fc.property(data, (texts) => {
      const json = JSON.stringify(texts);
      const hash = createHash("sha256").update(json).digest();
      expect(fingerprint(texts)).toBe(hash.toString("hex", 0, 16));
      expect(browserDigest(json)).toBe(hash.toString("base64url"));
    }),
  );
});
