import { expect, test } from "vitest";
import { changesBetween } from "./manifest.ts";

test("a stored name is cut short and made harmless in a message", () => {
  const setup = { mode: "brainy", options: {} };
  const bots = [{ name: `\u202E${"u".repeat(5000)}`, identity: "1" }];
  expect(changesBetween({ setup, bots }, { setup, bots: [] })).toEqual([
    `The bot "\\u202e${"u".repeat(39)}…" is missing.`,
  ]);
});
