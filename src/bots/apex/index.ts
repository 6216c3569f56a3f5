import type { BuiltInBot } from "../bot.ts";
import { startHidden } from "./hidden/index.ts";
import { startOpen } from "./open.ts";
import { EASY, HARD, NORMAL } from "./skills.ts";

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
