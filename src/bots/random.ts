import { safeMoves } from "../bot-api/index.ts";
import type { BuiltInBot } from "./bot.ts";
import { leastBadMove, pick } from "./choose-move.ts";

export const random: BuiltInBot = {
  name: "random",
  start: (source) => (turn) => pick(safeMoves(turn), source) ?? leastBadMove(turn),
};
