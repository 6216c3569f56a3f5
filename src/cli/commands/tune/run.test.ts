import { expect, test } from "vitest";
import { describeTuning } from "./run.ts";

const GAIN = { params: { depth: 5 }, verdict: "first", games: 9, elo: 50, eloLow: 9, eloHigh: 90 };

test.each([
  ["bot.ts", "", {}],
  ["battlesnake:main.py", "@depth=3", { depth: 3 }],
  ["cmd:npx bot@2 --mode=fast", "@depth=3", { depth: 3 }],
])("the advice names %s whole, with the new values", (bot, given, startValues) => {
  const lines = describeTuning(GAIN, [{ name: "depth", default: 3 }], startValues, bot + given);
  expect(lines.at(-1)).toBe(`Write them into the bot, or play ${bot}@depth=5`);
});
