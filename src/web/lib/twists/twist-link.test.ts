import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { TWIST_LIMITS } from "../../../game/twists/limits.ts";
import { InputError } from "../../../util/errors.ts";
import { pack } from "../sharing/link-compression.ts";
import { readTwistLink, twistLink } from "./twist-link.ts";

const SOUR = { file: "Zoë's.ts", source: 'export const name = "Sour 🍋";\r\n' };

const read = (hash) => readTwistLink(new URLSearchParams(hash.slice(hash.indexOf("?"))));
const linkOf = async (files) => `?files=${await pack(JSON.stringify(files))}`;

test("a link of built-in twists can be read and typed", async () => {
  expect(await twistLink("arcade", ["walls", "warp"])).toBe("#/play/arcade?twists=walls,warp");
  for (const typed of ["walls,warp", "Walls,%20WARP", "walls+warp", "walls,warp,walls)."]) {
    expect(await read(`?twists=${typed}`)).toEqual({ ids: ["walls", "warp"], files: [] });
  }
});

test("a file travels as its name and source, without what it says of itself", async () => {
  const link = await twistLink("classic", ["flip", { ...SOUR, name: "Sour", items: {} }]);
  expect(await read(link)).toEqual({ ids: ["flip"], files: [SOUR] });
  expect(await read(`${link}.`)).toEqual({ ids: ["flip"], files: [SOUR] });
});

test.each([
  ["an unknown twist", () => "?twists=wals", /wals.*walls/],
  ["its end cut off", async () => (await linkOf([SOUR])).slice(0, -6), /damaged/],
  ["nothing after files=", () => "?files=", /damaged/],
  ["no JSON", async () => `?files=${await pack("snake")}`, /holds no twist/],
  ["no source", () => linkOf([{ file: "a.ts" }]), /holds no twist.*source/],
  ["too many files", () => linkOf(Array(TWIST_LIMITS.twists + 1).fill(SOUR)), /holds no twist/],
  [
    "too long a source",
    () => linkOf([{ ...SOUR, source: " ".repeat(TWIST_LIMITS.sourceCharacters + 1) }]),
    /holds no twist.*source/,
  ],
  ["5 MB in it", () => `?files=${deflateSync(" ".repeat(5e6)).toString("base64url")}`, /4 MB/],
])("a link with %s is refused with the reason", async (_, make, reason) => {
  const error = await read(await make()).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(reason);
});
