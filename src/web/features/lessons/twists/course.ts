import { faultInCounting, faultInOwnGame, faultInPlums } from "./judges.ts";
import { PYTHON } from "./python.ts";
import type { TwistLesson } from "./twist-lesson.ts";
import { TYPESCRIPT } from "./typescript.ts";

const setup = { mode: "classic", options: {} };

function codeOf(id: keyof typeof TYPESCRIPT): TwistLesson["code"] {
  return { typescript: TYPESCRIPT[id], python: PYTHON[id] };
}

/** In the order in which they are taken. */
export const TWIST_LESSONS: readonly TwistLesson[] = [
  {
    id: "plum",
    title: "A fruit worth ten",
    code: codeOf("plum"),
    setup,
    goal: "A plum gives 10 points and goes, and a new one comes.",
    findFault: faultInPlums,
    gamesNeeded: 3,
    games: 3,
  },
  {
    id: "count",
    title: "Keep count",
    code: codeOf("count"),
    setup,
    goal: "Each plum says how many have been eaten, and every third brings a wall.",
    findFault: faultInCounting,
    gamesNeeded: 3,
    games: 3,
  },
  {
    id: "own-game",
    title: "A game of your own",
    code: codeOf("own-game"),
    setup,
    goal: "A name, a summary, a danger, and a win that the bot gets in 1 of 5 games.",
    findFault: faultInOwnGame,
    gamesNeeded: 1,
    games: 5,
  },
];
