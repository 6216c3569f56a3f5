import type { BuiltInBot } from "../bot.ts";
import { startHidden } from "./hidden/index.ts";
import { EASY, HARD, NORMAL, startOpen } from "./open.ts";

const SKILLS = { easy: EASY, normal: NORMAL, hard: HARD };

function startAt(level: keyof typeof SKILLS): BuiltInBot["start"] {
  return (random) => {
    const inTheOpen = startOpen(random, SKILLS[level]);
    const inTheDark = startHidden(random, level);
    return (turn) => (turn.board ? inTheOpen(turn) : inTheDark(turn));
  };
}

export const apex: BuiltInBot = {
  name: "apex",
  description: "Searches ahead, and fights for territory. The one to beat.",
  start: startAt("hard"),
};

export const apexNormal: BuiltInBot = {
  name: "apex-normal",
  description: "Fights for territory, but looks only a little way ahead.",
  start: startAt("normal"),
};

export const apexEasy: BuiltInBot = {
  name: "apex-easy",
  description: "Keeps out of plain danger, but wanders, and can be trapped.",
  start: startAt("easy"),
};
