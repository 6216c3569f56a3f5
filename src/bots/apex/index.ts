import type { Turn } from "../../bot-api/index.ts";
import type { BuiltInBot } from "../bot.ts";
import { careful } from "../careful.ts";
import { startFullView } from "./full-view/index.ts";
import { EASY, HARD, NORMAL } from "./full-view/skills.ts";
import { startLimitedView } from "./limited-view/index.ts";

const SKILLS = { easy: EASY, normal: NORMAL, hard: HARD };

function startAt(level: keyof typeof SKILLS): BuiltInBot["start"] {
  return (random) => {
    const withFullView = startFullView(random, SKILLS[level]);
    const withLimitedView = startLimitedView(random, level);
    const playCarefully = careful.start(random);
    return (turn) => {
      if (turn.board) return withFullView(turn);
      return hasItems(turn) ? playCarefully(turn) : withLimitedView(turn);
    };
  };
}

/** A hidden board can't be simulated, and its map knows nothing of items. */
function hasItems({ twists }: Turn): boolean {
  return twists?.some(({ items }) => Object.keys(items).length > 0) ?? false;
}

export const apex: BuiltInBot = {
  name: "apex",
  start: startAt("hard"),
};

export const apexNormal: BuiltInBot = {
  name: "apex-normal",
  start: startAt("normal"),
};

export const apexEasy: BuiltInBot = {
  name: "apex-easy",
  start: startAt("easy"),
};
