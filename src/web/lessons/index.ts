import { FIRST_STEPS } from "./first-steps.ts";
import { IN_THE_DARK } from "./in-the-dark.ts";
import type { Lesson } from "./lesson.ts";
import { RIVALS } from "./rivals.ts";

export { checkLesson } from "./check.ts";
export type { Lesson } from "./lesson.ts";

/** In the order in which they are taken. */
export const LESSONS: readonly Lesson[] = [...FIRST_STEPS, ...IN_THE_DARK, ...RIVALS];
