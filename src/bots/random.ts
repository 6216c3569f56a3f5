import { safeMoves } from "../bot-api/index.ts";
import type { BuiltInBot } from "./bot.ts";
import { lastResort, pick } from "./choosing.ts";

export const random: BuiltInBot = {
  name: "random",
  start: (chance) => (turn) => pick(safeMoves(turn), chance) ?? lastResort(turn),
};
